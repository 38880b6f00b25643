import { memo, type ReactNode } from 'react';
import { shipName, type ShipClass } from '../../game/rules';
import type { Ship } from '../../game/ship';
import { t, toText } from '../text/language';
import { useLanguage } from '../text/use-language';
import { letterCount } from '../ui/letter-count';
import { UNIT } from './geometry';
import { ShipArt } from './ship-art';

/** With more ships than this, their names no longer fit beneath them. */
const MOST_NAMED = 5;

interface FleetStatusProps {
  label: string;
  ships: readonly ShipClass[];
  sunk: readonly Ship[];
}

interface ShipStatusProps extends ShipClass {
  look: 'afloat' | 'sunk';
  isNamed: boolean;
}

const ShipStatus = memo(function ShipStatus(props: ShipStatusProps): ReactNode {
  useLanguage();
  const { name, length, look, isNamed } = props;
  const ship = shipName({ name });
  return (
    <li aria-label={t(`board.ship.${look}`, { ship })} data-look={look}>
      <svg
        viewBox={[0, 0, length * UNIT, UNIT].join(' ')}
        style={{ width: `calc(${String(length)} * var(--fleet-status-cell))` }}
        aria-hidden
      >
        <ShipArt name={name} look={look} />
      </svg>
      {isNamed && toText(ship)}
    </li>
  );
});

export function FleetStatus({ label, ships, sunk }: FleetStatusProps): ReactNode {
  const names = ships.map((ship) => toText(shipName(ship))).join('');
  return (
    <ul className="fleet-status" aria-label={label} style={letterCount(names)}>
      {ships.map((shipClass, index) => (
        <ShipStatus
          key={index}
          {...shipClass}
          look={sunk.some((ship) => ship.index === index) ? 'sunk' : 'afloat'}
          isNamed={ships.length <= MOST_NAMED}
        />
      ))}
    </ul>
  );
}
