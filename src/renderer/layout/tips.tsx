import type { ReactNode } from 'react';
import './tips.css';

interface TipsProps {
  title: string;
  /** Each tip's text, by its heading. */
  tips: Readonly<Record<string, string>>;
}

export function Tips({ title, tips }: TipsProps): ReactNode {
  return (
    <aside className="tips stack">
      <h2>{title}</h2>
      <ul>
        {Object.entries(tips).map(([heading, text]) => (
          <li key={heading}>
            <h3>{heading}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </ul>
    </aside>
  );
}
