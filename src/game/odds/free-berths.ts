import { WORD, countBits, hasBit, lowestBit, setBit } from '../bits';
import { meets } from '../cell-set';
import { add } from '../vector';
import { berthsOf, claimedBy, type Berth } from './berth';
import { fits, type Sea } from './sea';

/** A berth that fits the answers, and its bit in a set of such berths. */
export interface Candidate {
  readonly berth: Berth;
  readonly bit: number;
}

/**
 * The berths that are still free, as ships are placed and taken back again. A set of berths is a run
 * of words, those of the shortest ships first, so placing a ship takes a few ANDs.
 */
export class FreeBerths {
  readonly candidates: readonly Candidate[];
  readonly bits: number;
  private readonly words: number;
  /** By length, the word at which its bits start. They end where the next length's start. */
  private readonly starts = [0, 0];
  /** For each bit, the set that a ship in that berth denies to the others. */
  private readonly clashes: Int32Array;
  /** What was free before each ship that is now placed and, at `top`, what is free now. */
  private readonly stack: Int32Array;
  private top = 0;

  constructor(sea: Sea) {
    const candidates: Candidate[] = [];
    let words = 0;
    for (let length = 1; length <= (sea.afloat[0] ?? 0); length++) {
      const berths = sea.afloat.includes(length) ? berthsOf(length) : [];
      let bit = words * WORD;
      for (const berth of berths) if (fits(sea, berth)) candidates.push({ berth, bit: bit++ });
      this.starts.push((words = Math.ceil(bit / WORD)));
    }
    this.candidates = candidates;
    this.words = words;
    this.bits = words * WORD;
    this.clashes = clashesOf(sea, candidates, words);
    this.stack = new Int32Array((sea.afloat.length + 1) * words);
    for (const { bit } of candidates) setBit(this.stack, 0, bit);
  }

  has(bit: number): boolean {
    return hasBit(this.stack, this.top, bit);
  }

  count(length: number): number {
    const { stack, top } = this;
    let count = 0;
    for (let word = this.start(length), end = this.start(length + 1); word < end; word++) {
      count += countBits(stack[top + word] ?? 0);
    }
    return count;
  }

  /** The bit of a free berth, counted from 0 among those of one length. */
  nth(length: number, nth: number): number {
    const { stack, top } = this;
    for (let word = this.start(length), skip = nth; word < this.words; word++) {
      let bits = stack[top + word] ?? 0;
      const count = countBits(bits);
      if (skip < count) {
        for (; skip > 0; skip--) bits &= bits - 1;
        return word * WORD + lowestBit(bits);
      }
      skip -= count;
    }
    throw new RangeError('There are not so many berths');
  }

  /** Adds an amount to `byBit` for every free berth of this length. */
  addToAll(length: number, byBit: Float64Array, amount: number): void {
    const { stack, top } = this;
    for (let word = this.start(length), end = this.start(length + 1); word < end; word++) {
      for (let bits = stack[top + word] ?? 0; bits !== 0; bits &= bits - 1) {
        add(byBit, word * WORD + lowestBit(bits), amount);
      }
    }
  }

  /** Until the ship is taken back, only lengths up to the `longest` may be asked about. */
  place(bit: number, longest: number): void {
    const { stack, clashes, top, words } = this;
    const denied = bit * words;
    const next = (this.top = top + words);
    for (let word = this.start(longest + 1) - 1; word >= 0; word--) {
      stack[next + word] = (stack[top + word] ?? 0) & ~(clashes[denied + word] ?? 0);
    }
  }

  takeBack(): void {
    this.top -= this.words;
  }

  private start(length: number): number {
    return this.starts[length] ?? 0;
  }
}

function clashesOf(sea: Sea, candidates: readonly Candidate[], words: number): Int32Array {
  const clashes = new Int32Array(words * WORD * words);
  for (const { berth, bit } of candidates) {
    const claim = claimedBy(sea, berth);
    for (const other of candidates) {
      if (other.bit > bit) break;
      if (!meets(other.berth.body, claim)) continue;
      setBit(clashes, bit * words, other.bit);
      setBit(clashes, other.bit * words, bit);
    }
  }
  return clashes;
}
