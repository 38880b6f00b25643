import type { RaceView } from '../api/race-view';
import type { Clock } from '../runtime/environment';
import type { RaceSnapshot } from './chart';

const SECOND_MS = 1000;
const LONGEST_COUNTDOWN = 60;

/**
 * A racer's countdown and reload, which are kept out of the chart so that it replays without a
 * clock. They are for show: the referee has its own, and holds a shot that comes early.
 */
export class RaceTimers {
  private state: RaceSnapshot['value'] | undefined;
  private countdown: number | undefined;
  private reloading = false;
  private timer: unknown;

  constructor(
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {}

  now(): Pick<RaceView, 'countdown' | 'reloading'> {
    const { state, countdown, reloading } = this;
    return { countdown: state === 'Countdown' ? countdown : undefined, reloading };
  }

  follow({ value, context: { round, roster } }: RaceSnapshot): void {
    if (value === this.state) return;
    this.state = value;
    if (value === 'Aiming') return;
    this.stop();
    this.reloading = value === 'Firing';
    if (value === 'Firing') this.after(roster?.reloadMs ?? 0, () => (this.reloading = false));
    if (value === 'Countdown') this.count(Math.ceil((round?.countdownMs ?? 0) / SECOND_MS));
  }

  stop(): void {
    this.clock.clearTimeout(this.timer);
  }

  /** It stays at 1 until the referee says go. */
  private count(seconds: number): void {
    const left = (this.countdown = Math.min(Math.max(seconds, 1), LONGEST_COUNTDOWN));
    if (left === 1) return;
    this.after(SECOND_MS, () => {
      this.count(left - 1);
    });
  }

  private after(delay: number, change: () => void): void {
    this.timer = this.clock.setTimeout(() => {
      change();
      this.changed();
    }, delay);
  }
}
