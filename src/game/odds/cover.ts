import type { Cell } from '../cell';
import { NO_CELLS, has, meets, union, type CellSet } from '../cell-set';
import { berthsOf, berthsThrough, claimedBy, type Berth } from './berth';
import { fits, type Sea } from './sea';

/** Some ships placed, and the rest still to be. */
export interface Cover {
  readonly placed: readonly Berth[];
  readonly bodies: CellSet;
  readonly claimed: CellSet;
  /** The lengths of the ships not placed, longest first. */
  readonly rest: readonly number[];
  /** How many ways there are to say which ship of a length is in which berth. */
  readonly ways: number;
}

export function emptyCover(sea: Sea): Cover {
  return { placed: [], bodies: NO_CELLS, claimed: NO_CELLS, rest: sea.afloat, ways: 1 };
}

export function extend(sea: Sea, cover: Cover, berth: Berth): Cover {
  const first = cover.rest.indexOf(berth.length);
  return {
    placed: [...cover.placed, berth],
    bodies: union(cover.bodies, berth.body),
    claimed: union(cover.claimed, claimedBy(sea, berth)),
    rest: cover.rest.filter((_, index) => index !== first),
    ways: cover.ways * (cover.rest.lastIndexOf(berth.length) - first + 1),
  };
}

/** Every berth in which one more ship could cover this cell. */
export function optionsThrough(sea: Sea, { rest, claimed }: Cover, cell: Cell): Berth[] {
  const options: Berth[] = [];
  let previous = 0;
  for (const length of rest) {
    if (length === previous) continue;
    previous = length;
    for (const berth of berthsThrough(length, cell)) {
      if (!meets(berth.body, claimed) && fits(sea, berth)) options.push(berth);
    }
  }
  return options;
}

export function firstUncovered(cover: Cover, cells: readonly Cell[]): Cell | undefined {
  return cells.find((cell) => !has(cover.bodies, cell));
}

/** Proving that ten ships cannot fit can take too long; a cell that needs more counts as possible. */
const SEARCH_STEPS = 20_000;

/** Whether any whole layout agrees with every answer and has a ship on this cell. */
export function isPossible(sea: Sea, cell: Cell): boolean {
  if (has(sea.known, cell)) return false;
  const needed = [...sea.hits, cell];
  let steps = 0;

  // Ships of one length are placed in the order of their berths, since swapping them adds nothing.
  const placeRest = (rest: readonly number[], claimed: CellSet, from: number): boolean => {
    const [length, ...others] = rest;
    if (length === undefined || ++steps > SEARCH_STEPS) return true;
    return berthsOf(length).some(
      (berth, index) =>
        index >= from &&
        !meets(berth.body, claimed) &&
        fits(sea, berth) &&
        placeRest(others, union(claimed, claimedBy(sea, berth)), others[0] === length ? index : 0),
    );
  };
  const coverNeeded = (cover: Cover): boolean => {
    const next = firstUncovered(cover, needed);
    if (next === undefined) return placeRest(cover.rest, cover.claimed, 0);
    if (++steps > SEARCH_STEPS) return true;
    return optionsThrough(sea, cover, next).some((berth) => coverNeeded(extend(sea, cover, berth)));
  };
  return coverNeeded(emptyCover(sea));
}
