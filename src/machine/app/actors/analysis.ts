import { fromCallback, type AnyEventObject } from 'xstate';
import type { Analyst, RecordSource } from '../analysis-service';
import type { MatchRecord } from '../../match/record-saver';
import type { Review } from '../../history/review';
import type { Shelf } from '../../history/record-list';
import type { Player } from '../../match/session';

export type StudyEvent =
  | { type: 'history.read'; shelf: Shelf }
  | { type: 'review.rated'; review: Review }
  | { type: 'study.failed'; text: string };

type Report = (event: StudyEvent) => void;

function runReview(analyst: Analyst, source: RecordSource, report: Report): () => void {
  return analyst.run('review', source, (review) => {
    if (review.ok) report({ type: 'review.rated', review: review.value });
    else report({ type: 'study.failed', text: review.message });
  });
}

export const readHistory = fromCallback<AnyEventObject, Analyst>(({ input, sendBack }) => {
  const report: Report = sendBack;
  return input.run('history', undefined, (shelf) => {
    if (shelf.ok) report({ type: 'history.read', shelf: shelf.value });
    else report({ type: 'study.failed', text: shelf.message });
  });
});

export const reviewRecord = fromCallback<
  AnyEventObject,
  { analyst: Analyst; source: RecordSource }
>(({ input: { analyst, source }, sendBack }) => runReview(analyst, source, sendBack));

/** Starts again when a late message, such as the opponent's reveal, changes the record. */
export const reviewMatch = fromCallback<AnyEventObject, { analyst: Analyst; player: Player }>(
  ({ input: { analyst, player }, sendBack }) => {
    let reviewed: MatchRecord | undefined;
    let cancel: (() => void) | undefined;

    const follow = (): void => {
      const { record } = player;
      if (!record || record === reviewed) return;
      reviewed = record;
      cancel?.();
      cancel = runReview(analyst, { kind: 'match', record }, sendBack);
    };
    follow();
    const unsubscribe = player.subscribe(follow);
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
