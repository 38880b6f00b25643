import { memo, type ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import type { CellDisplay } from './cell-display';
import { ShotMarker } from './shot-marker';

interface BoardCellProps extends CellDisplay {
  cell: Cell;
  isCursor: boolean;
  isLast: boolean;
  description?: string;
}

/** Every prop is a primitive, so a shot redraws only the cells that it changed. */
export const BoardCell = memo(function BoardCell(props: BoardCellProps): ReactNode {
  const { cell, name, mark, hasShip, isCursor, isLast, description } = props;
  return (
    <div
      role="gridcell"
      aria-label={name}
      aria-description={description}
      tabIndex={isCursor ? 0 : -1}
      data-cell={cell}
      data-mark={mark}
      data-ship={hasShip || undefined}
      data-last={isLast || undefined}
    >
      {mark !== 'unexplored' && <ShotMarker key={mark} result={mark} />}
    </div>
  );
});
