import { succeed, type Result } from '../../game/result';
import type { RatedReview } from '../api/history-view';
import type { ReviewStep } from '../api/retry-view';
import type { Environment } from '../runtime/environment';
import { retryMatch } from './match-retry';
import { matchPosition, roundPosition } from './position';
import type { Retry } from './retry';
import { retryRound } from './round-retry';

/** Plays on from a step of a review. It fails only if the answers up to there contradict each other. */
export function openRetry(env: Environment, review: RatedReview, from: ReviewStep): Result<Retry> {
  if (review.recordKind === 'round') {
    const position = roundPosition(review, from);
    return position.ok ? succeed(retryRound(env, position.value)) : position;
  }
  const position = matchPosition(review, from);
  return position.ok ? succeed(retryMatch(env, position.value)) : position;
}
