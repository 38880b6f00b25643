import { memo, type ReactNode } from 'react';
import { SIZE } from '../../../game/cell';
import type { Ship } from '../../../game/ship';
import { UNIT, cornerOf } from '../geometry';
import { ShipArt } from '../ship-art';
import './sinking-ship.css';

const share = (cells: number): string => `${String((cells * 100) / SIZE)}%`;

/** Covers a wreck with the whole ship, which rolls over and goes down by the stern. */
export const SinkingShip = memo(function SinkingShip({ ship }: { ship: Ship }): ReactNode {
  const { x, y } = cornerOf(ship.cell);
  const layer = (className: string): ReactNode => (
    <div className={className}>
      <svg viewBox={[0, 0, ship.length * UNIT, UNIT].join(' ')}>
        <ShipArt name={ship.name} look="afloat" />
      </svg>
    </div>
  );
  return (
    <div
      className="sinking"
      data-orientation={ship.orientation}
      style={{ left: share(x), top: share(y), width: share(ship.length) }}
    >
      <div className="sinking-water" />
      <div className="sinking-swing">
        {layer('sinking-below')}
        <div className="sinking-waterline">
          <div className="sinking-above">
            {layer('sinking-keel')}
            {layer('sinking-deck')}
          </div>
        </div>
      </div>
    </div>
  );
});
