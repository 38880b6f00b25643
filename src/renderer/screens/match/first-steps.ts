import type { MatchView } from '../../../machine/api/view';

/** What a newcomer meets in a first game. Their names are stored, once learnt. */
export const FIRST_STEPS = ['place', 'fire', 'miss', 'hit', 'sunk'] as const;

export type FirstStep = (typeof FIRST_STEPS)[number];

/** The step that the player is at. An answer is the step until their next shot is answered. */
export function stepOf({ state, shots, ending }: MatchView): FirstStep | undefined {
  if (ending) return undefined;
  if (state === 'Setup') return 'place';
  const latest = shots.filter(({ by }) => by === 'me').at(-1);
  if (latest) return latest.result;
  return state === 'Attacking' || state === 'AttackWait' ? 'fire' : undefined;
}
