import { fromCallback, type AnyEventObject } from 'xstate';
import type { Sentence } from '../../../game/sentence';
import type { AnalysisService, RecordSource } from '../analysis-service';
import type { Review, SkillPoint } from '../../api/history-view';
import type { GameRecord } from '../../history/record';
import { newestFirst, skillGames, type RecordList } from '../../history/record-list';
import type { RunningGame } from '../services';
import { analyseLatest } from './analyse-latest';

export type AnalysisEvent =
  | { type: 'history.read'; recordList: RecordList }
  | { type: 'skill.rated'; skill: readonly SkillPoint[] }
  | { type: 'review.rated'; review: Review }
  | { type: 'analysis.failed'; text: Sentence };

type Report = (event: AnalysisEvent) => void;

function runReview(analysis: AnalysisService, source: RecordSource, report: Report): () => void {
  return analysis.run('review', source, (review) => {
    if (review.ok) report({ type: 'review.rated', review: review.value });
    else report({ type: 'analysis.failed', text: review });
  });
}

/** Rates the latest matches beside the reading, and again only if other matches turn out to be the latest. */
export const readHistory = fromCallback<AnyEventObject, AnalysisService>(({ input, sendBack }) => {
  const report: Report = sendBack;
  let rated: string | undefined;
  let stopRating: (() => void) | undefined;

  const follow = (recordList: RecordList): void => {
    report({ type: 'history.read', recordList });
    const ids = skillGames(recordList.records);
    if (JSON.stringify(ids) === rated) return;
    rated = JSON.stringify(ids);
    stopRating?.();
    stopRating = input.run('skill', ids, (skill) => {
      if (!skill.ok) report({ type: 'analysis.failed', text: skill });
      else if (skill.value) report({ type: 'skill.rated', skill: skill.value });
    });
  };
  const stopReading = input.run('history', undefined, (recordList) => {
    if (recordList.ok) follow(newestFirst(recordList.value));
    else report({ type: 'analysis.failed', text: recordList });
  });
  return () => {
    stopReading();
    stopRating?.();
  };
});

export const reviewRecord = fromCallback<
  AnyEventObject,
  { analysis: AnalysisService; source: RecordSource }
>(({ input: { analysis, source }, sendBack }) => runReview(analysis, source, sendBack));

/** Starts again when a late message, such as the opponent's reveal, changes the record. */
export const reviewGame = fromCallback<AnyEventObject, RunningGame>(({ input, sendBack }) => {
  const { session } = input.handle;
  return analyseLatest<GameRecord>(session, {
    subject: () => session.live.record,
    run: (record) => runReview(input.services.analysis, { kind: 'played', record }, sendBack),
  });
});
