import type { ReactNode } from 'react';
import type { ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { FleetStatus } from './fleet-status';
import './board-panel.css';

interface BoardPanelProps {
  title: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
  /** Goes beside the title. */
  gauge?: ReactNode;
  /** The board. */
  children: ReactNode;
}

/** A board between its title and its tally. */
export function BoardPanel({ title, ships, sunk, gauge, children }: BoardPanelProps): ReactNode {
  return (
    <section className="board-panel">
      <header>
        <h2>{title}</h2>
        {gauge}
        <span className="small muted">
          {ships.length - sunk.length} of {ships.length} afloat
        </span>
      </header>
      {children}
      <FleetStatus label={`Ships in ${title.toLowerCase()}`} ships={ships} sunk={sunk} />
    </section>
  );
}
