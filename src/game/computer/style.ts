import type { Hull } from '../ship';
import type { BerthWeights } from './berth-weights';

/** For each length of ship, a factor for each value of something about its berth, or else 1. */
export type Factors = readonly (readonly number[])[];

/** A way of hiding a fleet. A berth's weight is the product of the three. */
export interface Style {
  readonly places: BerthWeights;
  /** By the gap to the nearest other ship, from 0 to `FAR`. Touching is 1. */
  readonly spacing?: Factors;
  /** By how much room the edges and the other ships leave around it, from 0 to `ROOMY`. */
  readonly shelter?: Factors;
}

/** Whatever the style, a ship has this chance of being just anywhere, so that none is ruled out. */
export const SLACK = 0.06;

/** A way in which the opponent may have hidden, and how likely that is beside the others. */
export interface Guess {
  readonly style: Style;
  readonly share: number;
}

/** Something that an opponent may keep doing. It is shown their fleets one by one. */
export interface Habit {
  see(fleet: readonly Hull[]): void;
  /** How many times likelier this fleet is to come next by the habit than by pure chance. */
  evidence(fleet: readonly Hull[]): number;
  /** How the next fleet will be hidden, if this is their habit. The shares add up to 1. */
  guesses(): Guess[];
}
