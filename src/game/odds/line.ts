import { SIZE } from '../cell';

/**
 * For each subset of some ships, as a bit mask, the ways in which exactly those ships can lie along
 * one row or column and cover all of its hits.
 */
export type LineWays = readonly number[];

/** `open` has a bit for each position that a ship may cover, and `hits` for each that one must. */
export type CountLine = (open: number, hits: number) => LineWays;

/**
 * A line's first position is either empty or the start of a ship, and what follows is a shorter
 * line. The same short lines come up again and again, so each is counted once.
 */
export function lineCounter(lengths: readonly number[]): CountLine {
  const none = Array.from({ length: 1 << lengths.length }, () => 0);
  const counted = new Map<number, LineWays>([[0, none.with(0, 1)]]);

  function count(open: number, hits: number): LineWays {
    const ways = (hits & 1 ? none : countLine(open >> 1, hits >> 1)).slice();
    lengths.forEach((length, ship) => {
      const body = (1 << length) - 1;
      // A ship that lay wholly on hits would have been announced as sunk.
      if ((body & ~open) !== 0 || (body & ~hits) === 0) return;
      const rest = countLine(open >> length, hits >> length);
      const bit = 1 << ship;
      for (let subset = bit; subset < ways.length; subset = (subset + 1) | bit) {
        ways[subset] = (ways[subset] ?? 0) + (rest[subset ^ bit] ?? 0);
      }
    });
    return ways;
  }

  function countLine(open: number, hits: number): LineWays {
    const key = (hits << SIZE) | open;
    let ways = counted.get(key);
    if (!ways) counted.set(key, (ways = count(open, hits)));
    return ways;
  }
  return countLine;
}
