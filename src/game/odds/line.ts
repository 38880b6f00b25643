import { SIZE } from '../cell';
import { add } from '../vector';

/** How each subset of some ships can lie along one row or column, covering all of its hits. */
export interface Line {
  /** By subset, as a bit mask over the ships. */
  readonly ways: Float64Array;
  /** At `subset * SIZE + position`: in how many of those ways a ship is on that position. */
  readonly covering: Float64Array;
  /** By subset: how many ways there are to complete one of these into a whole layout. */
  readonly completions: Float64Array;
}

/** `blocked` and `hits` have a bit for each position. */
export function lineOf(lengths: readonly number[], blocked: number, hits: number): Line {
  const subsets = 1 << lengths.length;
  const ways = new Float64Array(subsets);
  const covering = new Float64Array(subsets * SIZE);

  const place = (ship: number, subset: number, taken: number): void => {
    const length = lengths[ship];
    if (length === undefined) {
      if ((hits & ~taken) !== 0) return;
      add(ways, subset, 1);
      for (let along = 0; along < SIZE; along++)
        add(covering, subset * SIZE + along, (taken >> along) & 1);
      return;
    }
    place(ship + 1, subset, taken);
    for (let body = (1 << length) - 1; body < 1 << SIZE; body <<= 1) {
      const free = (body & (taken | blocked)) === 0;
      if (free && (body & ~hits) !== 0) place(ship + 1, subset | (1 << ship), taken | body);
    }
  };
  place(0, 0, 0);
  return { ways, covering, completions: new Float64Array(subsets) };
}
