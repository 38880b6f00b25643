import type { Clock } from './environment';

/** How long one step of reaching a host or a server may take, on a link that is not slow. */
export const STEP_TIMEOUT_MS = 6000;
/** From this round trip on, the player is told that the link is slow. */
const SLOW_MS = 750;
/** No step takes more than two round trips, so this leaves as much again for jitter. */
const ROUND_TRIPS = 4;

export const isSlow = (roundTripMs = 0): boolean => roundTripMs >= SLOW_MS;

/** A time-out, lengthened if the measured round trip calls for it. */
export const timeoutFor = (usualMs: number, roundTripMs = 0): number =>
  Math.max(usualMs, ROUND_TRIPS * roundTripMs);

/** Times an attempt step by step, so that a slow one goes on and a stuck one does not. */
export class StepTimer {
  /** The latest that a step has measured. Until there is one, nothing has really answered. */
  roundTripMs: number | undefined;
  private timer: unknown;

  constructor(
    private readonly clock: Clock,
    private readonly expired: () => void,
  ) {
    this.timer = clock.setTimeout(expired, STEP_TIMEOUT_MS);
  }

  /** A step is done, and the next one has its own time. */
  progressed(roundTripMs = this.roundTripMs): void {
    if (this.timer === undefined) return;
    this.roundTripMs = roundTripMs;
    this.clock.clearTimeout(this.timer);
    this.timer = this.clock.setTimeout(this.expired, timeoutFor(STEP_TIMEOUT_MS, roundTripMs));
  }

  stop(): void {
    this.clock.clearTimeout(this.timer);
    this.timer = undefined;
  }
}
