import { remembered } from '../remembered';
import type { Phase } from './outlook';
import tuned from './tuned.json' with { type: 'json' };

/** What `npm run tune` has learned, for one kind of fleet. Pulls are listed by `foldedIndex`. */
export interface Tuning {
  /** How strongly people's ships are drawn to each cell. */
  readonly people: readonly number[];
  /** The pulls that put a ship on every cell equally often. */
  readonly hide: readonly number[];
  /** For each phase, the weight of each trait of a shot. */
  readonly aim: Readonly<Record<Phase, readonly number[]>>;
}

/** Rules that differ only in their turns share a fleet, and so a tuning. */
export function tuningFor(touching: boolean): Tuning {
  return touching ? tuned.classic : tuned.russian;
}

const vectorOf = remembered((weights: readonly number[]) => Float64Array.from(weights));

export function aimWeights(touching: boolean, phase: Phase): Float64Array {
  return vectorOf(tuningFor(touching).aim[phase]);
}
