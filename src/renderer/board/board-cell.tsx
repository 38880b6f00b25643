import { memo, type ReactNode } from 'react';
import type { Cell } from '../../game/cell';
import { useLanguage } from '../text/use-language';
import { describeCell, type CellDisplay } from './cell-display';
import { ShotMarker } from './shot-marker';

interface BoardCellProps extends CellDisplay {
  cell: Cell;
  isCursor: boolean;
  isAimed: boolean;
  description?: string;
}

/** Every prop is a primitive, so a shot redraws only the cells that it changed. */
export const BoardCell = memo(function BoardCell(props: BoardCellProps): ReactNode {
  useLanguage();
  const { cell, mark, ship, isCursor, isAimed, description } = props;
  return (
    <div
      role="gridcell"
      aria-label={describeCell(cell, props)}
      aria-description={description}
      tabIndex={isCursor ? 0 : -1}
      data-cell={cell}
      data-mark={mark}
      data-aimed={isAimed || undefined}
      data-ship={ship !== undefined || undefined}
    >
      {mark !== 'unexplored' && mark !== 'explored' && <ShotMarker key={mark} result={mark} />}
    </div>
  );
});
