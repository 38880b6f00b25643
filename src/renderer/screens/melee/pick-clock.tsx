import type { ReactNode } from 'react';
import { MELEE_TIMES } from '../../../game/melee/times';
import { t } from '../../text/language';
import { LAST_SECONDS } from './announcements';

const FULL_SECONDS = MELEE_TIMES.pickMs / 1000;

/** The time left to pick, as a figure and as a pie. It moves once a second, and is still between. */
export function PickClock({ seconds }: { seconds: number }): ReactNode {
  const disc = { cx: 10, cy: 10, r: 5, pathLength: FULL_SECONDS };
  return (
    <p
      role="timer"
      aria-label={t('melee.clock')}
      className="pick-clock display"
      data-low={seconds <= LAST_SECONDS}
    >
      <span>{seconds}</span>
      <svg viewBox="0 0 20 20" aria-hidden>
        <circle {...disc} />
        <circle {...disc} strokeDasharray={[seconds, FULL_SECONDS].join(' ')} />
      </svg>
    </p>
  );
}
