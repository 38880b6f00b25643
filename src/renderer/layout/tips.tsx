import type { ReactNode } from 'react';
import './tips.css';

export function Tips({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <aside className="tips stack">
      <h2>{title}</h2>
      <ul>{children}</ul>
    </aside>
  );
}

export function Tip({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <li>
      <h3>{title}</h3>
      <p className="muted">{text}</p>
    </li>
  );
}
