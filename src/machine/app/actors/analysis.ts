import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import type { AnalysisService, RecordSource } from '../analysis-service';
import type { MatchRecord } from '../../match/record-saver';
import type { Review } from '../../history/review';
import type { RecordList } from '../../history/record-list';
import type { OpenMatch } from '../services';

export type AnalysisEvent =
  | { type: 'history.read'; recordList: RecordList }
  | { type: 'review.rated'; review: Review }
  | { type: 'analysis.failed'; text: Sentence };

type Report = (event: AnalysisEvent) => void;

function runReview(analysis: AnalysisService, source: RecordSource, report: Report): () => void {
  return analysis.run('review', source, (review) => {
    if (review.ok) report({ type: 'review.rated', review: review.value });
    else report({ type: 'analysis.failed', text: review });
  });
}

export const readHistory = fromCallback<AnyEventObject, AnalysisService>(({ input, sendBack }) => {
  const report: Report = sendBack;
  return input.run('history', undefined, (recordList) => {
    if (recordList.ok) report({ type: 'history.read', recordList: recordList.value });
    else report({ type: 'analysis.failed', text: recordList });
  });
});

export const reviewRecord = fromCallback<
  AnyEventObject,
  { analysis: AnalysisService; source: RecordSource }
>(({ input: { analysis, source }, sendBack }) => runReview(analysis, source, sendBack));

/** Starts again when a late message, such as the opponent's reveal, changes the record. */
export const reviewMatch = fromCallback<AnyEventObject, OpenMatch>(
  ({ input: { services, match }, sendBack }) => {
    let reviewed: MatchRecord | undefined;
    let cancel: (() => void) | undefined;

    const follow = (): void => {
      const { record } = match.live;
      if (!record || record === reviewed) return;
      reviewed = record;
      cancel?.();
      cancel = runReview(services.analysis, { kind: 'match', record }, sendBack);
    };
    follow();
    const unsubscribe = match.subscribe(follow);
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
