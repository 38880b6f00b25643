import { CELLS, type Cell } from '../cell';
import type { Odds } from '../odds/odds';
import { sum } from '../vector';
import type { Shot } from '../shots';

const GIVEAWAYS_NAMED = 3;
/** A smaller difference in chance is not worth pointing out. */
const SLIGHT = 0.02;
/** Sampling alone can put about this much between two cells. */
const NOISE = 0.02;

/** A shot beside what was known when it was fired. */
export interface RatedShot {
  readonly cell: Cell;
  readonly hit: boolean;
  /** The chance that it had. */
  readonly chance: number;
  readonly likeliest: Cell;
  readonly likeliestChance: number;
}

/** One player's shooting, with choice told apart from fortune. */
export interface Rating {
  readonly hits: number;
  /** The sum of the chances chosen. */
  readonly expectedHits: number;
  /** The chances chosen as a share of the likeliest on offer, from 0 to 1. */
  readonly skill: number;
  /** Hits beyond the chances chosen. Bad luck is negative. */
  readonly luck: number;
  /** Indexes of the shots that gave away most chance, the most first. */
  readonly giveaways: readonly number[];
}

/** `odds` are those after the `earlier` shots. If the shot was itself a likeliest, it is named. */
export function rateShot(earlier: readonly Shot[], shot: Shot, odds: Odds): RatedShot {
  const chanceAt = (cell: Cell): number => odds.cells[cell] ?? 0;
  const likeliest = CELLS.filter((cell) => !earlier.some((fired) => fired.cell === cell)).reduce(
    (most, cell) => (chanceAt(cell) > chanceAt(most) ? cell : most),
    shot.cell,
  );
  return {
    cell: shot.cell,
    hit: shot.result !== 'miss',
    chance: chanceAt(shot.cell),
    likeliest,
    likeliestChance: chanceAt(likeliest),
  };
}

/** `exact` is false when the chances are estimates. */
export function rate(shots: readonly RatedShot[], exact: boolean): Rating {
  const hits = shots.filter(({ hit }) => hit).length;
  const expectedHits = sum(shots.map(({ chance }) => chance));
  const onOffer = sum(shots.map(({ likeliestChance }) => likeliestChance));
  const giveaways = shots
    .map(({ chance, likeliestChance }, index) => ({ index, given: likeliestChance - chance }))
    .filter(({ given }) => given >= SLIGHT + (exact ? 0 : NOISE))
    .sort((a, b) => b.given - a.given)
    .slice(0, GIVEAWAYS_NAMED)
    .map(({ index }) => index);
  const skill = onOffer > 0 ? expectedHits / onOffer : 1;
  return { hits, expectedHits, skill, luck: hits - expectedHits, giveaways };
}
