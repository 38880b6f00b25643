import type { ReactNode } from 'react';
import type { Ship } from '../../game/ship';
import { cornerOf, transformTo, type Point } from './geometry';
import { ShipArt, type ShipLook } from './ship-art';

interface PlacedShipProps {
  ship: Ship;
  look: ShipLook;
  /** Where to draw it instead of on its cell, as while it is carried. */
  corner?: Point;
}

export function PlacedShip({ ship, look, corner }: PlacedShipProps): ReactNode {
  const transform = transformTo(corner ?? cornerOf(ship.cell), ship.orientation);
  return (
    <g className="placed-ship" data-look={look} style={{ transform }}>
      <ShipArt name={ship.name} look={look} />
    </g>
  );
}
