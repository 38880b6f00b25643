import type { ReactNode } from 'react';
import { shipName, type ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { t, toText } from '../text/language';
import { UNIT } from './geometry';
import { ShipArt } from './ship-art';

/** With more ships than this, their names no longer fit beneath them. */
const MOST_NAMED = 5;

interface FleetStatusProps {
  label: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
}

export function FleetStatus({ label, ships, sunk }: FleetStatusProps): ReactNode {
  return (
    <ul className="fleet-status" aria-label={label}>
      {ships.map(({ name, length }, index) => {
        const look = sunk.some((ship) => ship.index === index) ? 'sunk' : 'afloat';
        const ship = shipName({ name });
        return (
          <li key={index} aria-label={t(`board.ship.${look}`, { ship })} data-look={look}>
            <svg
              viewBox={[0, 0, length * UNIT, UNIT].join(' ')}
              style={{ width: `calc(${String(length)} * var(--fleet-status-cell))` }}
              aria-hidden
            >
              <ShipArt name={name} look={look} />
            </svg>
            {ships.length <= MOST_NAMED && toText(ship)}
          </li>
        );
      })}
    </ul>
  );
}
