import type { Clock } from '../runtime/environment';

/** How long others are kept waiting for a shot, when all who could still win are away, or not. */
const PATIENCE_MS = { away: 10_000, idle: 60_000 };

type Cause = keyof typeof PATIENCE_MS;

/** Gives up on a round that keeps others waiting. Coming and going does not win anyone more time. */
export class RoundTimeout {
  private readonly timers = new Map<Cause, unknown>();

  constructor(
    private readonly clock: Clock,
    private readonly reloadMs: number,
    private readonly giveUp: () => void,
  ) {}

  /** Each cause is timed for as long as it holds without a break. */
  watch(cause: Cause, holds: boolean): void {
    const { clock, timers } = this;
    if (holds === timers.has(cause)) return;
    if (holds) timers.set(cause, clock.setTimeout(this.giveUp, PATIENCE_MS[cause] + this.reloadMs));
    else {
      clock.clearTimeout(timers.get(cause));
      timers.delete(cause);
    }
  }

  reset(): void {
    for (const cause of this.timers.keys()) this.watch(cause, false);
  }
}
