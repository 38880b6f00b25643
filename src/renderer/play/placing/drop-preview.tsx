import type { ReactNode } from 'react';
import { SIZE } from '../../../game/cell';
import type { Ship } from '../../../game/ship';
import { UNIT, cornerOf, transformTo } from '../../board/geometry';
import { landingCorner, type DraggedShip } from './drag';

interface GhostProps {
  grip: DraggedShip;
  legal: boolean;
  /** Also outlines the ring of cells that no other ship may be in. */
  margin: boolean;
}

/** Where the ship in hand would land. */
export function DropPreview({ grip, legal, margin }: GhostProps): ReactNode {
  const { length, orientation } = grip.ship;
  const shape = {
    'data-legal': legal,
    rx: 5,
    style: { transform: transformTo(landingCorner(grip), orientation) },
  };
  return (
    <>
      {/* A nested picture clips the margin, which may hang off the board. */}
      {margin && (
        <svg width={SIZE * UNIT} height={SIZE * UNIT}>
          <rect
            className="drop-preview-margin"
            x={-UNIT}
            y={-UNIT}
            width={(length + 2) * UNIT}
            height={3 * UNIT}
            {...shape}
          />
        </svg>
      )}
      <rect className="drop-preview" width={length * UNIT} height={UNIT} {...shape} />
    </>
  );
}

/** Around the ship that a tap on the water would move. */
export function ChosenFrame({ ship }: { ship: Ship }): ReactNode {
  const style = { transform: transformTo(cornerOf(ship.cell), ship.orientation) };
  return (
    <rect className="chosen-ship" width={ship.length * UNIT} height={UNIT} rx="5" style={style} />
  );
}
