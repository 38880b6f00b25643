import { CELLS, type Cell } from '../cell';
import { seaOf } from '../odds/sea';
import type { Random } from '../random';
import { at, dot } from '../vector';
import type { Waters } from '../shots';
import { choose } from './choose-cell';
import { outlookOf, type Outlook } from './outlook';
import { TRAIT_COUNT, describe } from './traits';
import { aimWeights } from './tuning';

/** Scores this close are a tie: the same position seen in a mirror, give or take rounding. */
const TIE = 1e-6;
/** The first shots are drawn more freely, so that openings vary. */
const OPENING_SHOTS = 3;
const OPENING_TIE = 5;

const traits = new Float64Array(TRAIT_COUNT);

function bestOf(outlook: Outlook, tie: number): readonly Cell[] {
  const { candidates, phase, survey } = outlook;
  if (candidates.length < 2) return candidates;
  const weights = aimWeights(survey.sea.touching, phase);
  const scores = candidates.map((cell) => {
    describe(outlook, cell, traits);
    return dot(traits, weights);
  });
  const best = Math.max(...scores);
  return candidates.filter((_, index) => (scores[index] ?? 0) >= best - tie);
}

/**
 * The likeliest cell is not always the best shot: a miss should also leave few places to search.
 * So each likely cell is scored by a weighted sum of its traits, with weights learned from play.
 */
export function aimExpert(waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  const outlook = outlookOf(sea);
  const opening = waters.shots.length < OPENING_SHOTS && sea.hits.length === 0;
  const tiers = [
    () => bestOf(outlook, opening ? OPENING_TIE : TIE),
    () => outlook.candidates,
    () => CELLS.filter((cell) => at(outlook.survey.chance, cell) > 0),
  ];
  return choose(waters, sea, tiers, random);
}

/** Every cell at which the expert might fire next, against an opponent that it has not met. */
export function expertOptions(waters: Waters): readonly Cell[] {
  const sea = seaOf(waters);
  const opening = waters.shots.length < OPENING_SHOTS && sea.hits.length === 0;
  return bestOf(outlookOf(sea), opening ? OPENING_TIE : TIE);
}
