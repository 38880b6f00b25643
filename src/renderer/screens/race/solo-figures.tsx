import { useEffect, useState, type ReactNode } from 'react';
import type { RaceView, StopwatchView } from '../../../machine/api/race-view';
import { formatSeconds } from '../../text/format';
import { t } from '../../text/language';
import './solo-figures.css';

const SECOND_MS = 1000;

/** Wakes once a second, and only while the clock runs and the window can be seen. */
function useSecondsSince(startedAt: number | undefined): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (startedAt === undefined) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      clearTimeout(timer);
      const elapsedMs = Math.max(0, Date.now() - startedAt);
      setSeconds(Math.floor(elapsedMs / SECOND_MS));
      if (!document.hidden) timer = setTimeout(tick, SECOND_MS - (elapsedMs % SECOND_MS));
    };
    tick();
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [startedAt]);
  return seconds;
}

/** A screen reader reads a `timer` when asked, and does not announce its changes. */
function Clock({ startedAt, seconds }: Partial<StopwatchView>): ReactNode {
  const running = useSecondsSince(seconds === undefined ? startedAt : undefined);
  return (
    <span role="timer" aria-label={t('race-solo.time')}>
      {formatSeconds(seconds ?? running)}
    </span>
  );
}

/** The clock, and the figures to beat. */
export function SoloFigures({ race }: { race: RaceView }): ReactNode {
  const { round, stopwatch, solo: { par, best } = {} } = race;
  const targets = [
    [t('race-solo.par'), par],
    [t('race-solo.fewest-shots'), best?.shots],
    [t('race-solo.best-time'), best && formatSeconds(best.seconds)],
  ] as const;
  return (
    <dl className="solo-figures">
      <div>
        <dt className="label">{t('race-solo.time')}</dt>
        <dd className="display">
          <Clock key={round} {...stopwatch} />
        </dd>
      </div>
      {targets.map(([label, value]) => (
        <div key={label}>
          <dt className="label">{label}</dt>
          <dd className="display">{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
