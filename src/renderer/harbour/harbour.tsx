import type { ReactNode } from 'react';
import { Toolbar } from '../settings/toolbar';
import { Seascape } from './seascape';
import './harbour.css';

interface HarbourProps {
  title: string;
  lead: string;
  /** Shown on the water, beside the panel. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The frame of every screen outside a match. */
export function Harbour({ title, lead, aside, children }: HarbourProps): ReactNode {
  return (
    <div className="harbour">
      <Seascape />
      <main className="panel">
        <header>
          <h1>{title}</h1>
          <p className="muted">{lead}</p>
        </header>
        {children}
      </main>
      {aside}
      <Toolbar />
    </div>
  );
}
