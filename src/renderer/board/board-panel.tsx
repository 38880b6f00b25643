import type { ReactNode } from 'react';
import type { ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { t } from '../text/language';
import { FleetStatus } from './fleet-status';
import './board-panel.css';

interface BoardPanelProps {
  title: string;
  /** What a screen reader calls the list of ships beneath the board. */
  shipsLabel: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
  /** Goes beside the title. */
  gauge?: ReactNode;
  /** The board. */
  children: ReactNode;
}

/** A board between its title and its list of ships. */
export function BoardPanel(props: BoardPanelProps): ReactNode {
  const { title, shipsLabel, ships, sunk, gauge, children } = props;
  return (
    <section className="board-panel">
      <header>
        <h2>{title}</h2>
        {gauge}
        <span className="small muted">
          {t('board.afloat', { afloat: ships.length - sunk.length, total: ships.length })}
        </span>
      </header>
      {children}
      <FleetStatus label={shipsLabel} ships={ships} sunk={sunk} />
    </section>
  );
}
