import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import type { RatedReview } from '../../api/history-view';
import type { RaceView } from '../../api/race-view';
import type { ReviewStep } from '../../api/retry-view';
import type { MatchView } from '../../api/view';
import type { Retry } from '../../retry/retry';
import type { AppServices } from '../services';

/** A retry with its latest View, which stays on screen while the next try opens. */
export interface ShownRetry {
  readonly game: Retry;
  readonly view: MatchView | RaceView;
}

export type RetryEvent =
  { type: 'retry.changed'; retry: ShownRetry } | { type: 'retry.failed'; text: Sentence };

export interface RetryInput {
  readonly services: AppServices;
  readonly review: RatedReview;
  readonly from: ReviewStep;
}

/** Holds one try open for as long as the state that invokes it lasts. */
export const holdRetry = fromCallback<AnyEventObject, RetryInput>(({ input, sendBack }) => {
  const report: (event: RetryEvent) => void = sendBack;
  let unsubscribe: (() => void) | undefined;
  const opened = input.services.retry?.(input.review, input.from).then((retry) => {
    if (!retry.ok) {
      report({ type: 'retry.failed', text: retry });
      return undefined;
    }
    const game = retry.value;
    unsubscribe = game.session.subscribe(() => {
      const view = game.view();
      if (view) report({ type: 'retry.changed', retry: { game, view } });
    });
    return game;
  });
  return () =>
    void opened?.then((game) => {
      unsubscribe?.();
      return game?.close();
    });
});
