import { fromCallback, type AnyEventObject } from 'xstate';
import type { MatchView, ResultView } from '../../api/view';
import type { MatchRecord } from '../../match/record-saver';
import type { Highlights } from '../analysis-service';
import type { OpenMatch } from '../services';
import { analyseLatest } from './analyse-latest';

/** Highlights, with the number of the match in the series that they are for. */
export interface MatchHighlights extends Highlights {
  readonly number: number;
}

export interface HighlightsEvent {
  readonly type: 'highlights.found';
  readonly highlights: MatchHighlights;
}

export function endingWith(match: MatchView, found?: MatchHighlights): ResultView | undefined {
  const { ending, number } = match;
  if (ending?.result !== 'win' || found?.number !== number) return ending;
  return { ...ending, expertShots: found.expertShots, achievement: found.achievement };
}

/** Measures each win once its proof is in, and again if a late message changes the record. */
export const findHighlights = fromCallback<AnyEventObject, OpenMatch>(
  ({ input: { services, match }, sendBack }) => {
    const report: (event: HighlightsEvent) => void = sendBack;
    return analyseLatest<MatchRecord>(match, {
      subject() {
        const { record } = match.live;
        const ending = record && match.view()?.ending;
        return ending?.result === 'win' && !ending.checking ? record : undefined;
      },
      run(record) {
        const { number } = record.transcript;
        return services.analysis.run('highlights', record, (found) => {
          // A win is whole without them, so a failure is not worth a notice.
          if (found.ok)
            report({ type: 'highlights.found', highlights: { ...found.value, number } });
        });
      },
    });
  },
);
