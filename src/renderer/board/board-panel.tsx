import { Maximize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { t } from '../text/language';
import { FleetStatus } from './fleet-status';
import './board-panel.css';

export type Whose = 'own' | 'enemy';

/** What a board is called. Where "you" could be either player, that is by its owner's name. */
export function boardTitles(whose: Whose, owner?: string): { title: string; shipsLabel: string } {
  const [form, player] = owner === undefined ? [whose, ''] : (['named', owner] as const);
  return {
    title: t(`board.title.${form}`, { player }),
    shipsLabel: t(`board.ships.${form}`, { player }),
  };
}

interface BoardPanelProps {
  title: string;
  /** What a screen reader calls the list of ships beneath the board. */
  shipsLabel: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
  /** Whose ships they are, which makes a sinking good news or bad. */
  whose?: Whose;
  /** The battle is on, and is down to one of these ships. */
  lastShip?: boolean;
  /** Goes beside the title. */
  gauge?: ReactNode;
  /** With this it is a small map, which a tap enlarges. */
  onEnlarge?: () => void;
  /** The board. */
  children: ReactNode;
}

/** A board between its title and its list of ships. */
export function BoardPanel(props: BoardPanelProps): ReactNode {
  const { title, shipsLabel, ships, sunk, whose, lastShip, gauge, onEnlarge, children } = props;
  return (
    <section
      className="board-panel"
      data-whose={whose}
      data-last-ship={lastShip}
      data-small={onEnlarge !== undefined}
    >
      <header>
        <h2>{title}</h2>
        {gauge}
        {lastShip ? (
          <strong className="last-ship display">{t('board.last-ship')}</strong>
        ) : (
          <span className="afloat-count small muted">
            {t('board.afloat', { afloat: ships.length - sunk.length, total: ships.length })}
          </span>
        )}
      </header>
      {children}
      <FleetStatus label={shipsLabel} ships={ships} sunk={sunk} />
      {onEnlarge && (
        <button
          type="button"
          className="enlarge-map"
          aria-label={t('small-map.enlarge', { board: title })}
          onClick={onEnlarge}
        >
          <Maximize2 />
        </button>
      )}
    </section>
  );
}
