import { CELL_COUNT, SIZE, columnOf, rowOf } from '../cell';
import { NO_CELLS, meets, union, type CellSet } from '../cell-set';
import type { Orientation } from '../ship';
import { add } from '../vector';
import { berthsOf, type Berth } from './berth';
import { Lanes } from './lanes';
import { fits, type Counts, type Sea } from './sea';

interface Split {
  readonly across: number[];
  readonly along: number[];
  /** How many choices of ships give these same lengths. */
  ways: number;
}

/** Each way to choose at most `most` of the ships, told apart by length alone. */
function splitsOf(lengths: readonly number[], most: number): Split[] {
  const splits = new Map<string, Split>();
  for (let subset = 0; subset < 1 << lengths.length; subset++) {
    const across = lengths.filter((_, ship) => (subset >> ship) & 1);
    const along = lengths.filter((_, ship) => !((subset >> ship) & 1));
    if (across.length > most) continue;
    const split = splits.get(across.join()) ?? { across, along, ways: 0 };
    splits.set(across.join(), split);
    split.ways++;
  }
  return [...splits.values()];
}

/** Counts the layouts in which exactly the ships `across` lie in this orientation. */
function countSplit(sea: Sea, orientation: Orientation, split: Split, cells: Float64Array): number {
  const lanes = new Lanes(sea, orientation === 'h' ? 'v' : 'h', split.along);
  const options = split.across.map((length) =>
    berthsOf(length).filter((berth) => berth.orientation === orientation && fits(sea, berth)),
  );
  const [laneOf, alongOf] = orientation === 'v' ? [rowOf, columnOf] : [columnOf, rowOf];

  const withBerth = (crossed: readonly number[], { cell, length }: Berth): number[] =>
    crossed.map((bits, lane) =>
      lane >= laneOf(cell) && lane < laneOf(cell) + length ? bits | (1 << alongOf(cell)) : bits,
    );
  const countLast = ({ cell, length }: Berth): number =>
    lanes.count(laneOf(cell), laneOf(cell) + length, 1 << alongOf(cell), split.ways);

  const place = (ship: number, taken: CellSet, crossed: readonly number[]): number => {
    const isLast = ship >= options.length - 1;
    if (isLast) lanes.begin(crossed);
    let total = options.length === 0 ? lanes.count(0, 0, 0, split.ways) : 0;
    for (const berth of options[ship] ?? []) {
      if (meets(berth.body, taken)) continue;
      const layouts = isLast
        ? countLast(berth)
        : place(ship + 1, union(taken, berth.body), withBerth(crossed, berth));
      for (const cell of berth.cells) add(cells, cell, layouts);
      total += layouts;
    }
    if (isLast) lanes.end();
    return total;
  };
  const layouts = place(0, NO_CELLS, Array<number>(SIZE).fill(0));
  lanes.spread(cells);
  return layouts;
}

/** Whether `countExactly` applies. Its lines are independent only if ships may touch. */
export function canCount({ touching, afloat }: Sea): boolean {
  return afloat.length === 0 || (touching && afloat.length <= 5 && !afloat.includes(1));
}

/**
 * Among five ships, one orientation holds at most two. Those are listed, and the rest are counted
 * in the lanes that they cross. No count passes 2^53, so the arithmetic is exact.
 */
export function countExactly(sea: Sea): Counts {
  const cells = new Float64Array(CELL_COUNT);
  const half = Math.floor(sea.afloat.length / 2);
  const fewer = { v: half, h: sea.afloat.length - half - 1 };
  let layouts = 0;
  for (const orientation of ['v', 'h'] as const) {
    for (const split of splitsOf(sea.afloat, fewer[orientation])) {
      layouts += countSplit(sea, orientation, split, cells);
    }
  }
  return { layouts, cells };
}
