import type { Phase } from './outlook';
import tuned from './tuned.json' with { type: 'json' };

/** What `npm run tune` has learned, for one kind of fleet. */
export interface Tuning {
  /** For each phase, the weight of each trait of a shot. */
  aim: Record<Phase, number[]>;
  /** For each cell of the top-left quarter, row by row, how strongly ships are drawn to it. */
  hide: number[];
}

/** Rules that differ only in their turns share a fleet, and so a tuning. */
export function tuningFor(touching: boolean): Tuning {
  return touching ? tuned.classic : tuned.russian;
}

const vectors = new WeakMap<number[], Float64Array>();

export function aimWeights(touching: boolean, phase: Phase): Float64Array {
  const weights = tuningFor(touching).aim[phase];
  const vector = vectors.get(weights) ?? Float64Array.from(weights);
  vectors.set(weights, vector);
  return vector;
}
