import type { StopwatchView } from '../api/race-view';
import type { Clock } from '../runtime/environment';
import type { RaceSnapshot } from './chart';

const SECOND_MS = 1000;

/** Times a round from Go to the last answer. It only notes those two moments, and has no timer. */
export class Stopwatch {
  reading: StopwatchView | undefined;

  constructor(private readonly clock: Clock) {}

  follow({ value, context: { round, roster } }: RaceSnapshot): void {
    if (value === 'Lobby' || value === 'Countdown') {
      this.reading = undefined;
      return;
    }
    this.reading ??= { startedAt: this.clock.now() };
    const { startedAt, seconds } = this.reading;
    if (value === 'Aiming' || value === 'Firing' || seconds !== undefined) return;
    // A system clock that is set back in mid-round must not leave a best that nobody could beat.
    const reloadsMs = Math.max(0, (round?.answers.length ?? 0) - 1) * (roster?.reloadMs ?? 0);
    const elapsedMs = Math.max(this.clock.now() - startedAt, reloadsMs);
    this.reading = { startedAt, seconds: Math.floor(elapsedMs / SECOND_MS) };
  }
}
