import type { ReactNode } from 'react';
import { Toolbar } from '../settings/toolbar';
import './title-bar.css';

/** Tops every screen that fills the window. The way out is the last of its children. */
export function TitleBar({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <header className="title-bar">
      <h1>{title}</h1>
      {children}
      <Toolbar />
    </header>
  );
}
