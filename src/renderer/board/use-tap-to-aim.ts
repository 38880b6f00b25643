import { use, useLayoutEffect } from 'react';
import type { Cell } from '../../game/cell';
import { TouchAimContext, type TouchAim } from '../input/touch-aim';
import type { CellDisplay } from './cell-display';

/**
 * The finger's aim on one board. It lasts only while that board takes shots and the cell has had
 * none, so an aim from an earlier turn can never be fired.
 */
export function useTapToAim(takesShots: boolean, cells: readonly CellDisplay[]): TouchAim {
  const { cell, setCell } = use(TouchAimContext);
  const isUnshot = (at: Cell): boolean =>
    cells[at]?.mark === 'unexplored' || cells[at]?.mark === 'clear';
  const stands = takesShots && cell !== undefined && isUnshot(cell);

  useLayoutEffect(() => {
    if (!stands) return;
    return () => {
      setCell(undefined);
    };
  }, [stands, setCell]);

  return {
    cell: stands ? cell : undefined,
    setCell(next) {
      setCell(takesShots && next !== undefined && isUnshot(next) ? next : undefined);
    },
  };
}
