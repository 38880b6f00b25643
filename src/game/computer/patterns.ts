import { columnOf, rowOf, type Cell } from '../cell';
import type { Shut } from './space';

/** Rows and columns to the cells that make a pattern with a shot, in all eight symmetries. */
const OFFSETS = [
  [0, 1],
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
  [1, 3],
] as const;

export const PATTERN_COUNT = OFFSETS.length;

const REACH = 3;
const WINDOW = 2 * REACH + 1;
const DIGIT = 4;

/**
 * For a row so many rows away, and the cells shut in a window of it: how many of them make each
 * pattern, packed in a digit for each. Adding the rows' numbers then counts all patterns at once.
 */
const COUNTS = Int32Array.from({ length: (REACH + 1) << WINDOW }, (_, index) => {
  const rows = index >> WINDOW;
  let packed = 0;
  for (let bit = 0; bit < WINDOW; bit++) {
    const columns = Math.abs(bit - REACH);
    const [near, far] = [Math.min(rows, columns), Math.max(rows, columns)];
    const pattern = OFFSETS.findIndex(([a, b]) => a === near && b === far);
    if (pattern >= 0 && (index >> bit) & 1) packed += 1 << (DIGIT * pattern);
  }
  return packed;
});

/** Writes, from `first` on, how many shut cells make each pattern with this one. */
export function countPatterns({ rows }: Shut, cell: Cell, into: Float64Array, first: number): void {
  const row = rowOf(cell);
  const column = columnOf(cell);
  const last = Math.min(row + REACH, rows.length - 1);
  let packed = 0;
  for (let other = Math.max(row - REACH, 0); other <= last; other++) {
    const window = (((rows[other] ?? 0) << REACH) >> column) & ((1 << WINDOW) - 1);
    packed += COUNTS[(Math.abs(other - row) << WINDOW) | window] ?? 0;
  }
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern++) {
    into[first + pattern] = (packed >> (DIGIT * pattern)) & ((1 << DIGIT) - 1);
  }
}
