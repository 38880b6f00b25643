import type { ReactNode } from 'react';
import { SIZE, type Cell } from '../../game/cell';
import { UNIT, cornerOf, transformTo } from './geometry';
import './crosshair.css';

const placed = (cell: Cell): { transform: string } => ({
  transform: transformTo(cornerOf(cell), 'h'),
});

export function TargetMarker({ cell }: { cell: Cell }): ReactNode {
  return (
    <g className="crosshair" style={placed(cell)}>
      <circle cx="20" cy="20" r="11" />
      <path d="M20 4v10m0 12v10M4 20h10m12 0h10" />
    </g>
  );
}

/** Singles a cell out, and leaves its middle free for a figure. */
export function CellOutline({ cell }: { cell: Cell }): ReactNode {
  return (
    <g className="crosshair-frame" style={placed(cell)}>
      <rect width={UNIT} height={UNIT} rx="5" />
      <rect width={UNIT} height={UNIT} rx="5" />
    </g>
  );
}

/** Marks a finger's aim. It is wider than its cell, so that it shows around the fingertip. */
export function TouchSight({ cell }: { cell: Cell }): ReactNode {
  return (
    <g className="touch-sight" style={placed(cell)}>
      <rect width={UNIT} height={UNIT} rx="5" />
      <path d="M-7 7V-7H7M33-7h14V7M47 33v14H33M7 47H-7V33" />
    </g>
  );
}

export function LastShotFrame({ cell }: { cell: Cell }): ReactNode {
  return (
    <rect
      className="last-shot"
      x="2.5"
      y="2.5"
      width="35"
      height="35"
      rx="4"
      style={placed(cell)}
    />
  );
}

/** Lights the row and the column of a cell, and sights it if it is `open` to a shot. */
export function Crosshair({ cell, open }: { cell: Cell; open: boolean }): ReactNode {
  const { x, y } = cornerOf(cell);
  return (
    <>
      <rect className="crosshair-line" x={x * UNIT} width={UNIT} height={SIZE * UNIT} />
      <rect className="crosshair-line" y={y * UNIT} width={SIZE * UNIT} height={UNIT} />
      {open && <TargetMarker cell={cell} />}
    </>
  );
}

/** Flags the cell whose answer was a lie. */
export function CheatMarker({ cell }: { cell: Cell }): ReactNode {
  return (
    <g className="lie-flag" style={placed(cell)}>
      <rect x="1" y="1" width="38" height="38" rx="4" />
      <circle cx="38" cy="2" r="7" />
      <path d="M38-2v4.5m0 3.4v.1" />
    </g>
  );
}
