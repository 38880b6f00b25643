import { fail } from '../../game/result';
import type { Act } from '../protocol/message';
import type { MatchState } from '../api/view';

/** When a move was lost that the opponent holds: during a match, or after it had ended. */
export type LostMessagePhase = 'live' | 'over';

export const LOST_MOVE = fail('move.lost');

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
