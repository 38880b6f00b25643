import { besides, type Cell } from '../cell';
import { expertOptions } from '../computer/expert';
import { surveyOf } from '../computer/survey';
import { isPossible } from '../odds/cover';
import { seaOf, type Sea } from '../odds/sea';
import type { Rules } from '../rules';
import type { Shot, Waters } from '../shots';
import { at, largest, sum } from '../vector';
import { calibrationFor, weigh } from './calibration';

/** A shot that the expert would not have fired, beside a better one. */
export interface Departure {
  readonly sea: Sea;
  readonly cell: Cell;
  readonly better: Cell;
  /** No layout that fits the answers has a ship on the cell. */
  readonly hopeless: boolean;
  /** The share of the better cell's chance that was given up, from 0 to 1. */
  readonly shortfall: number;
  /** How much it has of each fault that calibration puts a price on. */
  readonly faults: readonly number[];
}

export const isBesideHit = ({ hits }: Sea, cell: Cell): boolean =>
  besides(cell).some((near) => hits.includes(near));

/** Undefined if the expert might have fired there too, or if a lie has left nowhere to fire. */
function departureOf(waters: Waters, cell: Cell): Departure | undefined {
  const options = expertOptions(waters);
  if (options.includes(cell)) return undefined;
  const sea = seaOf(waters);
  const { chance, fresh } = surveyOf(sea);
  const wounded = sea.hits.length > 0;
  const follows = isBesideHit(sea, cell);
  // The expert sometimes probes two cells from a hit, but the plain cure for leaving one is beside it.
  const better = (wounded && !follows ? sea.hits.flatMap(besides) : options)
    .toSorted((a, b) => at(chance, b) - at(chance, a))
    .find((option) => isPossible(sea, option));
  if (better === undefined) return undefined;

  const shortOf = (got: number, best: number): number => (got < best ? 1 - got / best : 0);
  const shortfall = shortOf(at(chance, cell), at(chance, better));
  // A shot away from a wounded ship is still a search for the others, and may be a good one.
  const search = wounded ? shortOf(at(chance, cell), largest(fresh)) : shortfall;
  const faults = follows
    ? [0, 0, 0, shortfall, 0, shortfall ** 2]
    : [Number(!wounded), search, search ** 2, 0, wounded ? shortfall : 0, 0];
  return { sea, cell, better, shortfall, faults, hopeless: !isPossible(sea, cell) };
}

/** How many shots longer it makes a game, on average. At worst the shot itself is wasted. */
export function costOf(rules: Rules, departure: Departure | undefined): number {
  if (!departure) return 0;
  if (departure.hopeless) return 1;
  return Math.min(1, weigh(departure.faults, calibrationFor(rules).faultCosts));
}

export const departuresOf = (rules: Rules, shots: readonly Shot[]): (Departure | undefined)[] =>
  shots.map(({ cell }, index) => departureOf({ rules, shots: shots.slice(0, index) }, cell));

/**
 * The shots that a player's aim cost them beside the expert's, whatever their luck: 0 at best.
 * It needs neither the fleet nor exact odds, and takes a few milliseconds.
 */
export function skillCostOf(rules: Rules, shots: readonly Shot[]): number {
  return sum(departuresOf(rules, shots).map((departure) => costOf(rules, departure)));
}
