import { SIZE } from '../cell';
import { at } from '../vector';
import { NARROW, convolve } from './convolve';
import { NO_CROSSING, PAST, TO_COME, type Crossing } from './crossing';
import type { Lane } from './lanes';

/** A choice of which ships lie across the lanes, and which along them. */
export interface Split {
  /** At most two. */
  readonly across: readonly Crossing[];
  /** Every subset of the other ships, as a bit mask over all the ships afloat, in rising order. */
  readonly along: readonly number[];
  /** How many choices this one stands for, because they differ only by ships of one length. */
  readonly copies: number;
}

/** Sweeps share their memory, since fresh megabytes would cost more than the counting does. */
let memory = new Float64Array(0);
/** Where in it a lane's tally is, by the lane's index and the positions taken. */
const laneTallies = new Int32Array(SIZE << SIZE);

function zeros(length: number): Float64Array {
  if (memory.length < length) memory = new Float64Array(length);
  return memory.fill(0, 0, length);
}

/**
 * The forward-backward algorithm. All that one lane needs to know of those before it is the state
 * of the two crossing ships, and which other ships are used up. So each edge between lanes has a
 * tally for each pair of states, and layouts that agree on those are counted together from there on.
 *
 * Returns the number of layouts, and adds to the lanes' `completions`.
 */
export function sweep(lanes: readonly Lane[], { across, along, copies }: Split): number {
  const [first = NO_CROSSING, second = NO_CROSSING] = across;
  const width = Math.max(NARROW, along.length);
  const all = along.length - 1;
  const edgeTally = (edge: number, firstState: number, secondState: number): number =>
    ((edge * first.states + firstState) * second.states + secondState) * width;

  // Every tally has a twin, this far on, that counts the ways to complete it into a whole layout.
  const lanesStart = edgeTally(SIZE + 1, 0, 0);
  const twin = lanesStart + lanes.length * width;
  const tallies = zeros(2 * twin);

  lanes.forEach(({ index, taken, ways }, nth) => {
    const tally = (laneTallies[(index << SIZE) | taken] = lanesStart + nth * width);
    for (let subset = 0; subset <= all; subset++) {
      tallies[tally + subset] = ways[along[subset] ?? 0] ?? 0;
    }
  });

  const cross = (index: number, direction: 'forward' | 'backward'): void => {
    const otherSteps = second.stepsByLane[index] ?? [];
    for (const one of first.stepsByLane[index] ?? []) {
      const [befores, afters] = [edgeTally(index, one.from, 0), edgeTally(index + 1, one.to, 0)];
      for (const other of otherSteps) {
        if (one.taken & other.taken) continue;
        const before = befores + other.from * width;
        const after = afters + other.to * width;
        const lane = laneTallies[(index << SIZE) | one.taken | other.taken] ?? 0;
        if (direction === 'forward') convolve(tallies, width, before, lane, after);
        else {
          convolve(tallies, width, lane, after + twin, before + twin);
          convolve(tallies, width, before, after + twin, lane + twin);
        }
      }
    }
  };

  const [start, end] = [edgeTally(0, TO_COME, TO_COME), edgeTally(SIZE, PAST, PAST)];
  tallies[start] = 1;
  for (let index = 0; index < SIZE; index++) cross(index, 'forward');
  const layouts = at(tallies, end + all) * copies;
  if (layouts === 0) return 0;

  tallies[end + twin] = copies;
  for (let index = SIZE - 1; index >= 0; index--) cross(index, 'backward');
  lanes.forEach(({ completions }, nth) => {
    const others = lanesStart + nth * width + twin;
    for (let subset = 0; subset <= all; subset++) {
      const ships = along[subset] ?? 0;
      completions[ships] = (completions[ships] ?? 0) + at(tallies, others + (all ^ subset));
    }
  });
  return layouts;
}
