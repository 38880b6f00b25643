import type { ReactNode } from 'react';
import { accuracy, type Shot } from '../../../game/waters';
import type { ResultView, MatchView } from '../../../machine/api/view';
import { IntentButton } from '../../ui/intent-button';
import { TextWithNames } from '../../ui/text-with-names';
import { VerdictCard } from '../../ui/verdict-badge';
import { describeVerdict } from '../../text/match-result';
import './summary.css';

const percentHit = (shots: readonly Shot[]): string =>
  shots.length > 0 ? `${String(Math.round(accuracy(shots) * 100))}%` : '–';

/** The audit's verdict, and how each side shot. */
export function Summary({ match, ending }: { match: MatchView; ending: ResultView }): ReactNode {
  const { shots, score, opponent, seat } = match;
  const finding = <TextWithNames text={describeVerdict(ending, seat)} opponent={opponent.name} />;
  const mine = shots.filter(({ by }) => by === 'me');
  const theirs = shots.filter(({ by }) => by === 'opponent');
  const figures = [
    ['Shots', mine.length, theirs.length],
    ['Accuracy', percentHit(mine), percentHit(theirs)],
    ['Series', score.me, score.opponent],
  ] as const;

  return (
    <VerdictCard verdict={ending.verdict} finding={finding}>
      <table className="figures">
        <thead>
          <tr>
            <td />
            <th scope="col">You</th>
            <th scope="col">Them</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(([title, me, them]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              <td>{me}</td>
              <td>{them}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </VerdictCard>
  );
}

export function EndingActions({
  ending: { rematch, recorded },
}: {
  ending: ResultView;
}): ReactNode {
  return (
    <>
      <IntentButton
        intent={{ type: 'rematch' }}
        className="primary"
        unavailable={rematch === 'unavailable' || rematch === 'asked'}
      >
        Rematch
      </IntentButton>
      {recorded && <IntentButton intent={{ type: 'review' }}>Review</IntentButton>}
    </>
  );
}
