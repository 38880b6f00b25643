import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RaceView, RoundResultView } from '../../../machine/api/race-view';
import { ResultCard, type Figure } from '../../play/result-card';
import { RetryResultCard } from '../../play/retry';
import { ReviewButton } from '../../play/review-button';
import { formatSeconds } from '../../text/format';
import { t } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';
import { bestRival, describeNewBest, hitsOf, storyOf } from './story';

function figuresOf(race: RaceView): Figure[] {
  const [seconds, rival] = [race.stopwatch?.seconds, bestRival(race)];
  const tally = rival && t('result-card.tally', { mine: hitsOf(race), theirs: rival.hits });
  return [
    { label: t('race-solo.time'), value: seconds === undefined ? seconds : formatSeconds(seconds) },
    { label: t('result-card.shots'), value: race.shots.length },
    { label: t('race-solo.par'), value: race.solo?.par },
    { label: t('race.figure.hits'), value: tally },
  ].filter(({ value }) => value !== undefined);
}

interface RoundResultCardProps {
  race: RaceView;
  ending: RoundResultView;
  witnessed: boolean;
}

/** Among rivals, it leaves the standings and the next round's miss limit in sight. */
export function RoundResultCard({ race, ending, witnessed }: RoundResultCardProps): ReactNode {
  const { racers, mayStart, recorded, link, retry } = race;
  if (retry) {
    return (
      <RetryResultCard
        retry={retry}
        headline={storyOf(race, ending).headline}
        won={ending.result === 'win'}
        shots={race.shots.length}
        witnessed={witnessed}
        bySinking={ending.reason === 'sunk'}
      />
    );
  }
  const isHost = link.status !== 'closed' && racers.some(({ me, host }) => me && host);
  return (
    <ResultCard
      {...storyOf(race, ending)}
      achievement={describeNewBest(race)}
      figures={figuresOf(race)}
      witnessed={witnessed}
      bySinking={ending.reason === 'sunk'}
      onRight={race.referee !== 'alone'}
    >
      {isHost && (
        <IntentButton intent={{ type: 'start-round' }} className="primary" unavailable={!mayStart}>
          <RotateCcw /> {t('race.next-round')}
        </IntentButton>
      )}
      {recorded && <ReviewButton />}
    </ResultCard>
  );
}
