import { LifeBuoy } from 'lucide-react';
import type { ReactNode } from 'react';
import { FoldedPanel } from './folded-panel';
import './tips.css';

/** Advice for when something does not work, out of the way until then. */
export function Tips({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <FoldedPanel title={title} icon={<LifeBuoy />}>
      <dl className="tips stack">{children}</dl>
    </FoldedPanel>
  );
}

export function Tip({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <div>
      <dt>{title}</dt>
      <dd className="muted">{text}</dd>
    </div>
  );
}
