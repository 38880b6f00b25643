import { expect } from 'vitest';
import type { Clock } from '../../src/machine/runtime/environment';
import { eventually } from './eventually';

interface Timer {
  readonly task: () => void;
  readonly delay: number;
  readonly due: number;
  real?: NodeJS.Timeout;
}

/** Short enough that a socket gets many turns of the event loop within any time-out. */
const STEP_MS = 200;
/** The real time between two steps. */
const STEP_PAUSE_MS = 5;

/**
 * A clock for tests on real sockets. It runs like a real one, so no time-out comes early on a busy
 * computer, and a test skips over the waits that it is about.
 */
export class SkippingClock implements Clock {
  private readonly timers = new Set<Timer>();
  private skipped = 0;
  private stoppedAt: number | undefined;

  now() {
    return (this.stoppedAt ?? Date.now()) + this.skipped;
  }

  setTimeout(task: () => void, delay: number) {
    const timer = { task, delay, due: this.now() + delay };
    this.timers.add(timer);
    this.schedule(timer);
    return timer;
  }

  clearTimeout(timer: unknown) {
    if (this.timers.delete(timer as Timer)) clearTimeout((timer as Timer).real);
  }

  /** From now on, time passes only when it is skipped. */
  stop() {
    this.stoppedAt = Date.now();
    this.skip(0);
  }

  skip(duration: number) {
    this.skipped += duration;
    for (const timer of [...this.timers].sort((one, other) => one.due - other.due)) {
      if (!this.timers.has(timer)) continue;
      if (timer.due <= this.now()) this.fire(timer);
      else this.schedule(timer);
    }
  }

  /** Waits until a timer of exactly this length has been set. */
  awaitTimer(delay: number) {
    const find = () => [...this.timers].find((timer) => timer.delay === delay);
    return eventually(() => find() ?? expect.fail(`No timer of ${delay} ms is set`));
  }

  /** The same, and then skips to its end. */
  async runOut(delay: number) {
    const { due } = await this.awaitTimer(delay);
    this.skip(Math.max(0, due - this.now()));
  }

  /** Skips ahead, a step at a time, until an assertion holds. */
  skipUntil<T>(check: () => T) {
    return this.stepUntil(check, () => STEP_MS);
  }

  /**
   * Skips only the short pauses of a rate limit. Steady steps would outrun a flood on a busy
   * computer, and so make it look like a trickle.
   */
  skipPausesUntil<T>(check: () => T) {
    return this.stepUntil(check, () => {
      const pause = [...this.timers].find(({ delay }) => delay <= STEP_MS);
      return pause ? Math.max(0, pause.due - this.now()) : 0;
    });
  }

  private stepUntil<T>(check: () => T, step: () => number) {
    return eventually(() => {
      try {
        return check();
      } catch (error) {
        this.skip(step());
        throw error;
      }
    }, STEP_PAUSE_MS);
  }

  private schedule(timer: Timer) {
    clearTimeout(timer.real);
    if (this.stoppedAt !== undefined) return;
    timer.real = setTimeout(() => this.fire(timer), Math.max(0, timer.due - this.now())).unref();
  }

  private fire(timer: Timer) {
    this.clearTimeout(timer);
    timer.task();
  }
}
