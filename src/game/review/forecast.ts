import { surveyOf } from '../computer/survey';
import { seaOf } from '../odds/sea';
import type { Rules } from '../rules';
import type { Waters } from '../shots';
import { largest, sum } from '../vector';
import { calibrationFor, weigh } from './calibration';

/** What is left of one player's hunt. */
export interface Hunt {
  readonly ships: number;
  readonly hits: number;
  /** Measures of the search that is left, which calibration turns into misses. */
  readonly signs: readonly number[];
}

export interface Forecast extends Omit<Hunt, 'signs'> {
  /** The chance of missing no more, once more, twice more, and so on. */
  readonly misses: readonly number[];
}

/** Until a player has fired many shots, they are taken to be something like an average one. */
const ASSUMED = { shots: 4, waste: 0.15 };
const NEGLIGIBLE = 0.001;
const FEWEST_MISSES = 0.05;

/** The share of each shot that a player's aim throws away, given each shot's cost. */
export const wasteOf = (costs: readonly number[]): number =>
  (sum(costs) + ASSUMED.shots * ASSUMED.waste) / (costs.length + ASSUMED.shots);

export function huntOf(waters: Waters): Hunt {
  const sea = seaOf(waters);
  const { spaces, chance, fresh } = surveyOf(sea);
  const hidden = sum(spaces.map((space) => space.hidden));
  // About how many shots it takes to look everywhere for a ship of one length.
  const sweeps = spaces.map(
    (space) => (Math.min(1, space.hidden) * space.clear) / (largest(space.through) || 1),
  );
  // The last of n things hidden in open water is found n / (n + 1) of the way through it.
  const water = (fresh.filter((share) => share > 0).length * hidden) / (hidden + 1);
  const doubt = sea.hits.length > 0 ? 1 - largest(chance) : 0;
  const signs = [Math.max(0, ...sweeps), sum(sweeps), water, hidden, Math.min(1, hidden), doubt];
  const ships = sea.afloat.length;
  return { ships, hits: Math.max(ships, sum(sea.afloat) - sea.hits.length), signs };
}

/** Every part of the search takes a wasteful player longer. */
export const termsOf = ({ signs }: Hunt, waste: number): number[] => [
  ...signs,
  ...signs.map((sign) => sign * waste),
];

/** A negative binomial distribution: that of a count which varies more than chance alone would have it. */
function spreadOf(mean: number, variance: number): number[] {
  const stop = Math.min(0.99, mean / Math.max(variance, mean));
  const size = (mean * stop) / (1 - stop);
  const chances: number[] = [];
  for (let chance = stop ** size, left = 1; left > NEGLIGIBLE;) {
    chances.push(chance);
    left -= chance;
    chance *= ((size + chances.length - 1) / chances.length) * (1 - stop);
  }
  return chances;
}

export function forecastOf(rules: Rules, hunt: Hunt, waste: number): Forecast {
  const { missMean, missVariance } = calibrationFor(rules);
  const terms = termsOf(hunt, waste);
  const mean = Math.max(FEWEST_MISSES, weigh(terms, missMean));
  const misses = spreadOf(mean, weigh(terms, missVariance));
  return { ships: hunt.ships, hits: hunt.hits, misses };
}
