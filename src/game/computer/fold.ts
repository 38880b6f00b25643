import { SIZE, cellAt, columnOf, rowOf, type Cell } from '../cell';
import type { Hull } from '../ship';
import { weighByCells, type BerthWeights } from './berth-weights';

const HALF = SIZE / 2;

/** How many cells differ once the board's mirror images and turns are set aside. */
export const FOLDED_COUNT = (HALF * (HALF + 1)) / 2;

/** How many cells lie between a row or a column and the nearer edge. */
export const depthOf = (line: number): number => Math.min(line, SIZE - 1 - line);

export const isOnBorder = (cell: Cell): boolean =>
  depthOf(rowOf(cell)) * depthOf(columnOf(cell)) === 0;

/** Where a cell falls when the board is folded into an eighth. A corner is 0. */
export function foldedIndex(cell: Cell): number {
  const [down, across] = [depthOf(rowOf(cell)), depthOf(columnOf(cell))];
  const deeper = Math.max(down, across);
  return (deeper * (deeper + 1)) / 2 + Math.min(down, across);
}

/** Each berth weighs the product of its cells' pulls, which are given by folded index. */
export function weighByFolds(pulls: ArrayLike<number>): BerthWeights {
  return weighByCells((cell) => pulls[foldedIndex(cell)] ?? 1);
}

/** The eight turns and mirror images of a hull, itself first. */
export function imagesOf(hull: Hull): Hull[] {
  const { length } = hull;
  const last = SIZE - 1;
  const [top, left] = [rowOf(hull.cell), columnOf(hull.cell)];
  const across = hull.orientation === 'h';
  const [bottom, right] = across ? [top, left + length - 1] : [top + length - 1, left];
  return [top, last - bottom].flatMap((row) =>
    [left, last - right].flatMap((column): Hull[] => [
      { length, cell: cellAt(row, column), orientation: hull.orientation },
      { length, cell: cellAt(column, row), orientation: across ? 'v' : 'h' },
    ]),
  );
}
