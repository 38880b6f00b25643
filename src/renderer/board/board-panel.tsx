import type { ReactNode } from 'react';
import type { ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { Tally } from './fleet-status';
import './board-panel.css';

interface StationProps {
  title: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
  /** Goes beside the title. */
  gauge?: ReactNode;
  /** The board. */
  children: ReactNode;
}

/** A board between its title and its tally. */
export function Station({ title, ships, sunk, gauge, children }: StationProps): ReactNode {
  return (
    <section className="station">
      <header>
        <h2>{title}</h2>
        {gauge}
        <span className="small muted">
          {ships.length - sunk.length} of {ships.length} afloat
        </span>
      </header>
      {children}
      <Tally label={`Ships in ${title.toLowerCase()}`} ships={ships} sunk={sunk} />
    </section>
  );
}
