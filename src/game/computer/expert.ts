import { CELLS, besides, type Cell } from '../cell';
import { has } from '../cell-set';
import { seaOf, type Sea } from '../odds/sea';
import { pickWeighted, type Random } from '../random';
import { isOnBoard } from '../ship';
import { sunkShips, type Waters } from '../shots';
import { at, dot } from '../vector';
import type { Belief } from './belief';
import { choose } from './choose-cell';
import { beliefAfter } from './habits';
import { outlookOf, type Outlook } from './outlook';
import { TRAIT_COUNT, describe } from './traits';
import { aimWeights } from './tuning';

/** A cell whose score is this far behind is chosen e times less often. The opening varies most. */
const OPENING_SPREAD = 3.5;
const SPREAD = 0.2;
/** A cell that is this many spreads behind is never chosen. */
const MARGIN = 4;

interface Option {
  readonly cell: Cell;
  readonly weight: number;
}

const traits = new Float64Array(TRAIT_COUNT);

/** Where ships may not touch, a line of hits is one ship, and a shot beyond its ends only guesses. */
function candidatesOf({ candidates, survey: { sea } }: Outlook): readonly Cell[] {
  if (sea.touching || sea.hits.length < 2) return candidates;
  const ends = candidates.filter((cell) => besides(cell).some((next) => has(sea.hitSet, next)));
  return ends.length > 0 ? ends : candidates;
}

/**
 * The likeliest cell is not always the best shot: a miss should also leave few places to search.
 * So each likely cell is scored by a weighted sum of its traits, with weights learned from play.
 */
function optionsOf(outlook: Outlook): Option[] {
  const { phase, survey } = outlook;
  const candidates = candidatesOf(outlook);
  if (candidates.length < 2) return candidates.map((cell) => ({ cell, weight: 1 }));
  const weights = aimWeights(survey.sea.touching, phase);
  const scores = candidates.map((cell) => {
    describe(outlook, cell, traits);
    return dot(traits, weights);
  });
  const best = Math.max(...scores);
  const spread = phase === 'opening' ? OPENING_SPREAD : SPREAD;
  const options: Option[] = [];
  candidates.forEach((cell, index) => {
    const behind = (best - (scores[index] ?? 0)) / spread;
    if (behind < MARGIN) options.push({ cell, weight: Math.exp(-behind) });
  });
  return options;
}

function outlookWith(belief: Belief, { shots }: Waters, sea: Sea): Outlook {
  // An edited record can have a wreck anywhere.
  const wrecks = sunkShips(shots).filter(isOnBoard);
  const latest = wrecks.reduce((before, wreck) => before.after(wreck), belief);
  return outlookOf(sea, latest.blend(sea));
}

/** `belief` is what it expected of the fleet before the first shot. */
export function aimExpert(belief: Belief, waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  const outlook = outlookWith(belief, waters, sea);
  const options = optionsOf(outlook);
  const tiers = [
    () => (options.length > 0 ? [pickWeighted(options, random).cell] : []),
    () => outlook.candidates,
    () => CELLS.filter((cell) => at(outlook.survey.chance, cell) > 0),
  ];
  return choose(waters, sea, tiers, random);
}

/** Every cell at which the expert might fire next, against an opponent that it has not met. */
export function expertOptions(waters: Waters): readonly Cell[] {
  const outlook = outlookWith(beliefAfter(waters.rules, []), waters, seaOf(waters));
  return optionsOf(outlook).map(({ cell }) => cell);
}
