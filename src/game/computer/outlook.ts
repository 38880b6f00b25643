import { CELL_COUNT, type Cell } from '../cell';
import { countShared } from '../cell-set';
import type { Sea } from '../odds/sea';
import { at, largest } from '../vector';
import type { BerthWeights } from './berth-weights';
import { Sweep } from './lattice';
import { surveyOf, type Survey } from './survey';

/** The parts of a game in which a shot's traits are weighed differently. */
export const PHASES = [
  'opening',
  'huntFirst',
  'huntEarly',
  'huntMiddle',
  'huntTwo',
  'huntDestroyer',
  'huntThrees',
  'huntLastThree',
  'huntRest',
  'probeEarly',
  'probeLate',
  'followEarly',
  'followLate',
] as const;

export type Phase = (typeof PHASES)[number];

/** Below this share of the likeliest cell's chance, a cell is not worth weighing. */
const WORTH_WEIGHING = 0.52;

/** The opening lasts for this many misses. */
const OPENING = 4;

/** What the expert works out once for a position, before it weighs any cell. */
export interface Outlook {
  readonly survey: Survey;
  readonly phase: Phase;
  readonly candidates: readonly Cell[];
  /** Shortest first, for the lengths that a pattern of shots can help to find: those over one cell. */
  readonly sweeps: readonly Sweep[];
  readonly bestFresh: number;
}

/** It hunts with no open hit, probes around one, and follows two or more. */
function phaseOf({ afloat, hits, known }: Sea): Phase {
  const early = afloat.includes(2);
  if (hits.length > 1) return early ? 'followEarly' : 'followLate';
  if (hits.length > 0) return early ? 'probeEarly' : 'probeLate';

  const ships = afloat.filter((length) => length > 1).length;
  if (early && ships > 4) return countShared(known, known) < OPENING ? 'opening' : 'huntFirst';
  if (early && ships > 3) return 'huntEarly';
  if (early && ships > 2) return 'huntMiddle';
  if (early) return ships > 1 ? 'huntTwo' : 'huntDestroyer';
  if (afloat.includes(3)) return ships > 1 ? 'huntThrees' : 'huntLastThree';
  return 'huntRest';
}

export function outlookOf(sea: Sea, weights: BerthWeights): Outlook {
  const survey = surveyOf(sea, weights);
  const { spaces, chance, fresh } = survey;
  const floor = largest(chance) * WORTH_WEIGHING;
  const candidates: Cell[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) if (at(chance, cell) > floor) candidates.push(cell);
  return {
    survey,
    candidates,
    phase: phaseOf(sea),
    sweeps: spaces
      .filter(({ length, clear }) => length > 1 && clear > 0)
      .reverse()
      .map((space) => new Sweep(space)),
    bestFresh: largest(fresh) || 1,
  };
}
