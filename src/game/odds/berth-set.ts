import { SIZE } from '../cell';
import { meets, type CellSet } from '../cell-set';
import { berthsOf, type Berth } from './berth';

/** A bit for each berth, in the order of `berthsOf`, the shortest ships first. */
export type BerthSet = Int32Array;

/** For each length, which has at most 180 berths. */
const WORDS = 6;
const WORD = 32;

export function berthsWhere(holds: (berth: Berth) => boolean, longest: number): BerthSet {
  const set = new Int32Array(longest * WORDS);
  for (let length = 1; length <= longest; length++) {
    berthsOf(length).forEach((berth, index) => {
      const word = (length - 1) * WORDS + Math.floor(index / WORD);
      if (holds(berth)) set[word] = (set[word] ?? 0) | (1 << (index % WORD));
    });
  }
  return set;
}

/** By a berth's own body or zone, which are made once. */
const clearOf = new WeakMap<CellSet, BerthSet>();

/** Removes the berths that meet `claim`, for ships up to the `longest` that is still of interest. */
export function strike(set: BerthSet, claim: CellSet, longest: number): void {
  let clear = clearOf.get(claim);
  if (!clear) clearOf.set(claim, (clear = berthsWhere(({ body }) => !meets(body, claim), SIZE)));
  for (let word = 0; word < longest * WORDS; word++) {
    set[word] = (set[word] ?? 0) & (clear[word] ?? 0);
  }
}

/** Adds neighbouring bits, then pairs, then fours: these words are too full for a loop. */
function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function countBerths(set: BerthSet, length: number): number {
  let count = 0;
  for (let word = (length - 1) * WORDS; word < length * WORDS; word++) {
    count += countBits(set[word] ?? 0);
  }
  return count;
}

/** Counted from 0 among those of one length. */
export function nthBerth(set: BerthSet, length: number, nth: number): Berth {
  for (let word = 0, skip = nth; word < WORDS; word++) {
    let bits = set[(length - 1) * WORDS + word] ?? 0;
    const count = countBits(bits);
    if (skip < count) {
      for (; skip > 0; skip--) bits &= bits - 1;
      const lowest = WORD - 1 - Math.clz32(bits & -bits);
      const berth = berthsOf(length)[word * WORD + lowest];
      if (berth) return berth;
    }
    skip -= count;
  }
  throw new RangeError('There are not so many berths');
}
