import type { ReactNode } from 'react';
import { SIZE } from '../../../game/cell';
import { shipName } from '../../../game/rules';
import type { Ship } from '../../../game/ship';
import { t } from '../../text/language';
import type { Whose } from '../board-panel';
import { cornerOf } from '../geometry';
import './banner.css';

interface BannerProps {
  ship: Ship;
  whose: Whose;
  /** How many of that fleet are still afloat. */
  left: number;
}

/** Names a ship that has sunk, from the half of the board that it is not in. */
export function Banner({ ship, whose, left }: BannerProps): ReactNode {
  const middle = cornerOf(ship.cell).y + (ship.orientation === 'v' ? ship.length : 1) / 2;
  return (
    <div className="banner" data-whose={whose} data-half={middle < SIZE / 2 ? 'lower' : 'upper'}>
      <p className="display">{t(`banner.sunk.${whose}`, { ship: shipName(ship) })}</p>
      <p>{t(`banner.left.${whose}`, { count: left })}</p>
    </div>
  );
}
