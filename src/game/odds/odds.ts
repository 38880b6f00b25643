import { seededRandom } from '../random';
import type { Waters } from '../shots';
import { canCount, countExactly } from './exact';
import { countBySampling } from './sampled';
import { seaOf } from './sea';

/** As the board fills, a sample costs less and the samples differ more in weight. */
const samplesAfter = (shots: number): number => 4200 + 80 * shots;

/** What the answers so far say about each cell, if every layout that fits them is equally likely. */
export interface Odds {
  /** False when the figures were estimated from samples. */
  readonly exact: boolean;
  /** How many layouts of the ships afloat fit. Ships of one length count as different ships. */
  readonly layouts: number;
  /** Row by row, the chance that a ship still afloat covers the cell. An open hit has 1. */
  readonly cells: readonly number[];
}

/** The same answers always give the same figures. If no layout fits them, all are 0. */
export function oddsOf(waters: Waters): Odds {
  const sea = seaOf(waters);
  const exact = canCount(sea);
  const { layouts, cells } = exact
    ? countExactly(sea)
    : countBySampling(
        sea,
        samplesAfter(waters.shots.length),
        seededRandom('odds', waters.shots.length),
      );
  return {
    exact,
    layouts: Math.round(layouts),
    cells: Array.from(cells, (count) => (layouts > 0 ? Math.min(1, count / layouts) : 0)),
  };
}
