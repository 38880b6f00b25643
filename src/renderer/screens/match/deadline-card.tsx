import type { ReactNode } from 'react';
import { sentence } from '../../../game/sentence';
import type { DeadlineView } from '../../../machine/api/view';
import { formatSeconds } from '../../text/format';
import { t, toElements } from '../../text/language';

/** The player's side of the countdown that their opponent is watching. */
export function DeadlineCard({
  deadline: { reason, secondsLeft },
  opponent,
}: {
  deadline: DeadlineView;
  opponent: string;
}): ReactNode {
  const phase = secondsLeft > 0 ? 'counting' : 'due';
  return (
    <section className="card panel stack" data-tone="act" aria-label={t('deadline.label')}>
      <p>{toElements(sentence(`deadline.${phase}.${reason}`, { opponent }))}</p>
      {phase === 'counting' && (
        <p role="timer" className="countdown display">
          {formatSeconds(secondsLeft)}
        </p>
      )}
    </section>
  );
}
