import { fail } from '../../game/result';
import type { Act } from '../protocol/message';
import type { MatchState } from '../api/view';

/** When a move was lost that the opponent holds: during a match, or after it had ended. */
export type LostMessagePhase = 'live' | 'over';

export const LOST_MOVE = fail(
  'lost-move',
  'This saved game lost a move that your opponent already has, so it cannot go on. Nobody is at fault. Choose Leave to end it, and start a new game.',
);

/** The acts that could contradict a lost one. A second Ready would even look like cheating. */
export const UNSAFE_AFTER_LOSS: readonly Act['type'][] = ['ready', 'fire', 'claim', 'rematch'];

/**
 * One message lost in mid-battle does no harm: it was chat, or a shot, an answer or a reveal, which
 * is sent again. Anything else may have been a commitment, an ending or a rematch.
 */
export function phaseOfLoss(state: MatchState, count: number): LostMessagePhase | undefined {
  if (state === 'Win' || state === 'Lose') return 'over';
  return state === 'Setup' || count > 1 ? 'live' : undefined;
}
