import type { ReactNode } from 'react';
import { SIZE } from '../../../game/cell';
import type { Ship } from '../../../game/ship';
import type { Whose } from '../board-panel';
import { cornerOf } from '../geometry';
import './banner.css';

interface BannerProps {
  ship: Ship;
  whose: Whose;
  title: string;
  text: ReactNode;
}

/** Names a ship that has sunk, from the half of the board that it is not in. */
export function Banner({ ship, whose, title, text }: BannerProps): ReactNode {
  const middle = cornerOf(ship.cell).y + (ship.orientation === 'v' ? ship.length : 1) / 2;
  return (
    <div className="banner" data-whose={whose} data-half={middle < SIZE / 2 ? 'lower' : 'upper'}>
      <p className="display">{title}</p>
      <p>{text}</p>
    </div>
  );
}
