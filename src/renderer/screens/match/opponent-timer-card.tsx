import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { OpponentTimerView } from '../../../machine/api/view';
import { formatSeconds } from '../../text/format';
import { t, toElements } from '../../text/language';
import { IntentButton } from '../../ui/intent-button';

import './opponent-timer-card.css';

export function OpponentTimerCard({
  wait,
  opponent,
}: {
  wait: OpponentTimerView;
  opponent: string;
}): ReactNode {
  const { reason, secondsLeft, patient, wins, absent } = wait;
  const claim = wins ? 'win' : 'end';
  const due = secondsLeft <= 0;
  const delay = sentence(`timer.reason.${reason}`, { opponent });
  const outlook = due ? sentence('timer.due') : sentence(`timer.counting.${claim}`);

  return (
    <section
      className="card panel stack"
      data-tone={patient ? undefined : 'act'}
      aria-label={t('timer.label')}
    >
      {absent && <p className="small">{toElements(sentence('timer.absent', { opponent }))}</p>}
      <p>{toElements(patient ? delay : [delay, outlook])}</p>
      {due ? (
        <IntentButton intent={{ type: 'claim' }} className={patient ? 'compact' : 'primary'}>
          {t(`timer.claim.${claim}`)}
        </IntentButton>
      ) : (
        <p role="timer" className="countdown display">
          {formatSeconds(secondsLeft)}
        </p>
      )}
      {due && !patient && (
        <IntentButton intent={{ type: 'keep-waiting' }}>{t('timer.keep-waiting')}</IntentButton>
      )}
    </section>
  );
}
