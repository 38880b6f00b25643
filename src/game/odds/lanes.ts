import { SIZE, cellAt, type Cell } from '../cell';
import { has, type CellSet } from '../cell-set';
import type { Orientation } from '../ship';
import { add } from '../vector';
import type { CountLine, LineWays } from './line';
import type { Sea } from './sea';

/** One of ten parallel lines, as it is when crossing ships take certain of its positions. */
export interface Lane {
  readonly index: number;
  readonly cells: readonly Cell[];
  /** These three have a bit for each position. What is taken is neither open nor a hit. */
  readonly taken: number;
  readonly open: number;
  readonly hits: number;
  readonly ways: LineWays;
  /** For each subset of the ships, if they lie in this lane, the ways to place all the others. */
  readonly completions: number[];
}

const POSITIONS = Array.from({ length: SIZE }, (_, position) => position);
const ONE = POSITIONS.map((position) => 1 << position);
const TWO = ONE.flatMap((bit, position) => ONE.slice(0, position).map((lower) => bit | lower));

/** Each lane, in each of the ways that ships can take exactly so many of its positions. */
export function lanesOf(sea: Sea, across: Orientation, ships: number, count: CountLine): Lane[] {
  const choices = [[0], ONE, TWO][ships] ?? [];
  return POSITIONS.flatMap((index) => {
    const cells = POSITIONS.map((at) => (across === 'v' ? cellAt(index, at) : cellAt(at, index)));
    const bits = (set: CellSet): number =>
      cells.reduce((mask, cell, at) => mask | (Number(has(set, cell)) << at), 0);
    const [blocked, struck] = [bits(sea.blocked), bits(sea.hitSet)];
    return choices
      .filter((taken) => (taken & blocked) === 0)
      .map((taken) => {
        const open = ((1 << SIZE) - 1) & ~(blocked | taken);
        const hits = struck & ~taken;
        const ways = count(open, hits);
        return { index, cells, taken, open, hits, ways, completions: ways.slice().fill(0) };
      });
  });
}

function layoutsWith(ways: LineWays, completions: readonly number[]): number {
  let layouts = 0;
  for (let subset = 0; subset < ways.length; subset++) {
    layouts += (ways[subset] ?? 0) * (completions[subset] ?? 0);
  }
  return layouts;
}

/**
 * Adds to each of a lane's cells the layouts in which a ship covers it. Those are all that have the
 * lane crossed in this way, less those that would be left if the cell were closed.
 */
export function addCovering(counts: Float64Array, lane: Lane, count: CountLine): void {
  const { cells, taken, open, hits, ways, completions } = lane;
  const layouts = layoutsWith(ways, completions);
  if (layouts === 0) return;
  cells.forEach((cell, position) => {
    const bit = 1 << position;
    if (bit & (taken | hits)) add(counts, cell, layouts);
    else if (bit & open) {
      add(counts, cell, layouts - layoutsWith(count(open ^ bit, hits), completions));
    }
  });
}
