import type { ReactNode } from 'react';
import { Toolbar } from '../settings/toolbar';
import { Backdrop } from './backdrop';
import './menu-layout.css';
import './menu-aside.css';

interface MenuLayoutProps {
  title: string;
  lead: string;
  /** The lead tells of something that has just happened, so it is spoken. */
  isNews?: boolean;
  /** Shown on the water, beside the panel. */
  aside?: ReactNode;
  children?: ReactNode;
}

/** The frame of each screen on the way to a game. */
export function MenuLayout({ title, lead, isNews, aside, children }: MenuLayoutProps): ReactNode {
  return (
    <div className="menu-layout">
      <Backdrop />
      <main className="panel">
        <header>
          <h1>{title}</h1>
          <p className="muted" role={isNews ? 'alert' : undefined}>
            {lead}
          </p>
        </header>
        {children}
      </main>
      <div className="menu-aside">{aside}</div>
      <Toolbar />
    </div>
  );
}
