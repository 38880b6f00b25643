import type { ReactNode } from 'react';
import { accuracy, type Shot } from '../../../game/shots';
import type { ResultView, MatchView } from '../../../machine/api/view';
import { t, toElements } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';
import { VerdictCard } from '../../ui/verdict-badge';
import { describeVerdict } from '../../text/match-result';
import './summary.css';

const percentHit = (shots: readonly Shot[]): string =>
  shots.length > 0 ? t('percent', { figure: Math.round(accuracy(shots) * 100) }) : '–';

/** The audit's verdict, and how each side shot. */
export function Summary({ match, ending }: { match: MatchView; ending: ResultView }): ReactNode {
  const { shots, score, opponent, seat } = match;
  const explanation = toElements(describeVerdict(ending, seat, opponent.name));
  const mine = shots.filter(({ by }) => by === 'me');
  const theirs = shots.filter(({ by }) => by === 'opponent');
  const figures = [
    [t('summary.shots'), mine.length, theirs.length],
    [t('summary.accuracy'), percentHit(mine), percentHit(theirs)],
    [t('summary.series'), score.me, score.opponent],
  ] as const;

  return (
    <VerdictCard verdict={ending.verdict} explanation={explanation}>
      <table className="figures">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('summary.you')}</th>
            <th scope="col">{t('summary.them')}</th>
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
        {t('rematch.button')}
      </IntentButton>
      {recorded && <IntentButton intent={{ type: 'review' }}>{t('summary.review')}</IntentButton>}
    </>
  );
}
