import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import type { AnalysisService, RecordSource } from '../analysis-service';
import type { Review } from '../../api/history-view';
import type { GameRecord } from '../../history/record';
import type { RecordList } from '../../history/record-list';
import type { RunningGame } from '../services';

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
export const reviewGame = fromCallback<AnyEventObject, RunningGame>(
  ({
    input: {
      services,
      handle: { session },
    },
    sendBack,
  }) => {
    let reviewed: GameRecord | undefined;
    let cancel: (() => void) | undefined;

    const follow = (): void => {
      const { record } = session.live;
      if (!record || record === reviewed) return;
      reviewed = record;
      cancel?.();
      cancel = runReview(services.analysis, { kind: 'played', record }, sendBack);
    };
    follow();
    const unsubscribe = session.subscribe(follow);
    return () => {
      unsubscribe();
      cancel?.();
    };
  },
);
