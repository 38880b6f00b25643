import type { PastGame } from '../../game/computer/memory';
import type { Fleet } from '../../game/fleet';
import type { Odds } from '../../game/odds/odds';
import type { Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import type { Waters } from '../../game/shots';
import type { Terms } from '../../game/transcript';
import type { Download, HabitsView, Review, SkillPoint } from '../api/history-view';
import type { ResultView } from '../api/view';
import type { MatchRecord } from '../match/record-saver';
import type { GameRecord } from '../history/record';
import type { RecordList } from '../history/record-list';

export type RecordSource =
  | { readonly kind: 'stored'; readonly id: string }
  | { readonly kind: 'file'; readonly name: string; readonly base64: string }
  | { readonly kind: 'played'; readonly record: GameRecord };

/** How a win measures up to the expert and to the player's earlier matches. */
export type Highlights = Pick<ResultView, 'expertShots' | 'achievement'>;

/** The work that is too slow for the thread that serves the window and the link. */
export interface Jobs {
  odds: { input: Waters; report: Odds };
  par: { input: { readonly rules: Rules; readonly fleet: Fleet }; report: number };
  history: { input: undefined; report: RecordList };
  skill: { input: readonly string[]; report: readonly SkillPoint[] | undefined };
  habits: { input: undefined; report: HabitsView };
  review: { input: RecordSource; report: Review };
  highlights: { input: MatchRecord; report: Highlights };
  recall: { input: { readonly match: Terms; readonly now: number }; report: readonly PastGame[] };
  export: { input: { readonly id: string }; report: Omit<Download, 'id'> };
}

export type JobName = keyof Jobs;
export type JobReport<Name extends JobName> = Result<Jobs[Name]['report']>;

export interface AnalysisService {
  /**
   * Each report replaces the one before, and a failure is the last. None comes during this call,
   * or after the returned function has cancelled the job.
   */
  run<Name extends JobName>(
    name: Name,
    input: Jobs[Name]['input'],
    listener: (report: JobReport<Name>) => void,
  ): () => void;
}
