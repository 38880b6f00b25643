import { formatCell, type Cell } from './cell';

/** The closed list of exact checks. Nothing else ever gives the verdict `cheated`. */
const CHEATS = {
  'false-miss': 'was answered as a miss, but a ship had been committed there',
  'false-hit': 'was answered as a hit, but water had been committed there',
  'bad-proof': 'was answered with a proof that does not match the committed board',
  'moved-ship': 'showed a ship away from the place that it had been committed to',
  'false-sinking': 'was answered with a sinking that did not happen',
  'withheld-sinking': 'sank a ship, but the sinking was not announced',
  'too-many-hits': 'made more hits than the ships still afloat could take without sinking',
  'too-many-misses': 'made so many misses that the fleet cannot be on the board',
  'illegal-fleet': 'showed a fleet with a ship missing, off the board or too close to another',
  'hidden-change': 'showed a fleet that is not the one on the committed board',
} as const;

export type CheatKind = keyof typeof CHEATS;

export interface Cheat {
  readonly kind: CheatKind;
  /** The shot whose answer was the lie, counted from 1 among the shots at the cheat's fleet. */
  readonly shot?: { readonly number: number; readonly cell: Cell };
}

export function describeCheat({ kind, shot }: Cheat): string {
  const subject = shot
    ? `Shot ${String(shot.number)}, at ${formatCell(shot.cell)},`
    : 'The final reveal';
  return `${subject} ${CHEATS[kind]}.`;
}
