import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { accuracy, sunkShips } from '../../../game/shots';
import type { MatchView, ResultView } from '../../../machine/api/view';
import { ResultCard, type Figure } from '../../play/result-card';
import { RetryResultCard } from '../../play/retry';
import { ReviewButton } from '../../play/review-button';
import { formatPercent } from '../../text/format';
import { t } from '../../text/language';
import { shotsBy } from '../../text/shots';
import { IntentButton } from '../../ui/intent-button';
import { describeAchievement, storyOf } from './story';

function figuresOf(match: MatchView): Figure[] {
  const [fired, taken] = [shotsBy(match, 'me'), shotsBy(match, 'opponent')];
  if (fired.length === 0) return [];
  const sunk = { mine: sunkShips(fired).length, theirs: sunkShips(taken).length };

  return [
    { label: t('result-card.ships-sunk'), value: t('result-card.tally', sunk) },
    { label: t('result-card.shots'), value: fired.length },
    { label: t('result-card.accuracy'), value: formatPercent(accuracy(fired)) },
  ];
}

export function RematchAndReview(props: { mayRematch: boolean; recorded: boolean }): ReactNode {
  return (
    <>
      <IntentButton
        intent={{ type: 'rematch' }}
        className="primary"
        unavailable={!props.mayRematch}
      >
        <RotateCcw /> {t('rematch.button')}
      </IntentButton>
      {props.recorded && <ReviewButton />}
    </>
  );
}

interface MatchResultCardProps {
  match: MatchView;
  ending: ResultView;
  witnessed: boolean;
}

export function MatchResultCard({ match, ending, witnessed }: MatchResultCardProps): ReactNode {
  const { reason, achievement, rematch, recorded } = ending;
  if (match.retry) {
    return (
      <RetryResultCard
        retry={match.retry}
        headline={storyOf(match, ending).headline}
        won={ending.result === 'win'}
        shots={shotsBy(match, 'me').length}
        witnessed={witnessed}
        bySinking={reason === 'sunk'}
      />
    );
  }
  return (
    <ResultCard
      {...storyOf(match, ending)}
      achievement={achievement && describeAchievement(achievement)}
      figures={figuresOf(match)}
      witnessed={witnessed}
      bySinking={reason === 'sunk'}
    >
      <RematchAndReview
        mayRematch={rematch === 'open' || rematch === 'offered'}
        recorded={recorded}
      />
    </ResultCard>
  );
}
