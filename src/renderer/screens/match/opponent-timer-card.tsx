import type { ReactNode } from 'react';
import type { OpponentTimerView } from '../../../machine/api/view';
import { IntentButton } from '../../ui/intent-button';
import { TextWithNames } from '../../ui/text-with-names';
import { formatCountdown } from './format-countdown';
import { DELAYS, claimOf } from './opponent-timer-text';
import './opponent-timer-card.css';

export function OpponentTimerCard({
  wait,
  opponent,
}: {
  wait: OpponentTimerView;
  opponent: string;
}): ReactNode {
  const { reason, secondsLeft, patient } = wait;
  const claim = claimOf(wait);
  const due = secondsLeft <= 0;

  return (
    <section className="card panel stack" data-tone={patient ? undefined : 'act'} aria-label="Wait">
      <p>
        <TextWithNames text={DELAYS[reason]} opponent={opponent} />
        {!patient && (due ? ' Time is up.' : ` You can ${claim.toLowerCase()} in`)}
      </p>
      {due ? (
        <IntentButton intent={{ type: 'claim' }} className={patient ? 'compact' : 'primary'}>
          {claim}
        </IntentButton>
      ) : (
        <p role="timer" className="countdown display">
          {formatCountdown(secondsLeft)}
        </p>
      )}
      {due && !patient && (
        <IntentButton intent={{ type: 'keep-waiting' }}>Keep waiting</IntentButton>
      )}
    </section>
  );
}
