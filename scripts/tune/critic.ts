import { LENGTHS } from '../../src/game/computer/berth-weights';
import { Sweep } from '../../src/game/computer/lattice';
import type { Outlook } from '../../src/game/computer/outlook';
import { add, dot, largest } from '../../src/game/vector';
import { LeastSquares } from './least-squares';
import type { Whereabouts } from './luck';

/** A number for a set of ships, with four bits for how many there are of each length. */
export type ShipSet = number;
export const setOfOne = (length: number): ShipSet => 1 << (4 * (length - 1));
const holds = (ships: ShipSet, length: number): boolean => (ships & (15 * setOfOne(length))) !== 0;

const GENERAL_SIGNS = 7;
const SIGNS_PER_LENGTH = 3;
const SIGN_COUNT = GENERAL_SIGNS + SIGNS_PER_LENGTH * LENGTHS.length;

/** A position as the critic sees it. Unlike the shooter, it knows which ships have been hit. */
export interface Position {
  readonly unfound: ShipSet;
  readonly signs: Float64Array;
}

export function positionOf({ survey, sweeps }: Outlook, ships: readonly Whereabouts[]): Position {
  const signs = new Float64Array(SIGN_COUNT);
  let unfound = 0;
  signs[0] = 1;
  for (const { ship, hits, count } of ships) {
    if (hits === 0) unfound += setOfOne(ship.length);
    if (hits === 0 || hits === ship.length) continue;
    add(signs, hits === 1 ? 1 : 2, 1);
    add(signs, 3, Math.log(count));
    add(signs, 4, ship.length - hits);
    add(signs, 5, hits === 1 ? Math.log(count) / ship.length : 0);
    signs[6] = 1 - largest(survey.chance);
  }
  for (const space of survey.spaces) {
    const { least, mean } = sweeps.find((sweep) => sweep.space === space) ?? new Sweep(space);
    const first = GENERAL_SIGNS + SIGNS_PER_LENGTH * (space.length - 1);
    signs[first] = least / 10;
    signs[first + 1] = mean / 10;
    signs[first + 2] = (least * least) / 400;
  }
  return { unfound, signs };
}

const relevant = new Float64Array(SIGN_COUNT);

/** Leaves out the signs of the lengths that are not being looked for. */
function relevantSigns({ unfound, signs }: Position): Float64Array {
  relevant.set(signs);
  for (const length of LENGTHS) {
    const first = GENERAL_SIGNS + SIGNS_PER_LENGTH * (length - 1);
    if (!holds(unfound, length)) relevant.fill(0, first, first + SIGNS_PER_LENGTH);
  }
  return relevant;
}

/** Estimates the misses to come, by a weighted sum of signs for each set of ships not yet found. */
export class Critic {
  private readonly fits = new Map<ShipSet, LeastSquares>();
  private readonly weights = new Map<ShipSet, Float64Array>();

  estimate(position: Position): number {
    const weights = this.weights.get(position.unfound);
    return weights ? dot(weights, relevantSigns(position)) : 0;
  }

  observe(position: Position, misses: number): void {
    const fit = this.fits.get(position.unfound) ?? new LeastSquares(SIGN_COUNT);
    this.fits.set(position.unfound, fit);
    fit.add(relevantSigns(position), misses);
  }

  /** Goes by what has been observed, and gives it less say in the next update. */
  update(): void {
    for (const [unfound, fit] of this.fits) {
      this.weights.set(unfound, fit.solve(1e-5, 0.05));
      fit.fade(0.7);
    }
  }
}
