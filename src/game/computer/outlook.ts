import { CELL_COUNT, type Cell } from '../cell';
import type { Sea } from '../odds/sea';
import { at, largest } from '../vector';
import { Sweep } from './lattice';
import type { Space } from './space';
import { surveyOf, type Survey } from './survey';

/** The parts of a game in which a shot's traits are weighed differently. */
export const PHASES = [
  'huntFirst',
  'huntEarly',
  'huntMiddle',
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
const WORTH_WEIGHING = 0.6;

/** What the expert works out once for a position, before it weighs any cell. */
export interface Outlook {
  readonly survey: Survey;
  readonly phase: Phase;
  readonly candidates: readonly Cell[];
  readonly sweeps: readonly Sweep[];
  /** Of the ships that a pattern of shots can help to find: those longer than one cell. */
  readonly shortest: Space | undefined;
  readonly bestFresh: number;
}

/** It hunts with no open hit, probes around one, and follows two or more. */
function phaseOf({ afloat, hits }: Sea): Phase {
  const early = afloat.includes(2);
  if (hits.length > 1) return early ? 'followEarly' : 'followLate';
  if (hits.length > 0) return early ? 'probeEarly' : 'probeLate';

  const ships = afloat.filter((length) => length > 1).length;
  if (early && ships > 3) return ships > 4 ? 'huntFirst' : 'huntEarly';
  if (early) return ships > 1 ? 'huntMiddle' : 'huntDestroyer';
  if (afloat.includes(3)) return ships > 1 ? 'huntThrees' : 'huntLastThree';
  return 'huntRest';
}

export function outlookOf(sea: Sea): Outlook {
  const survey = surveyOf(sea);
  const { spaces, chance, fresh } = survey;
  const floor = largest(chance) * WORTH_WEIGHING;
  const candidates: Cell[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) if (at(chance, cell) > floor) candidates.push(cell);
  return {
    survey,
    candidates,
    phase: phaseOf(sea),
    sweeps: spaces.map((space) => new Sweep(space)),
    shortest: spaces.findLast(({ length }) => length > 1),
    bestFresh: largest(fresh) || 1,
  };
}
