import type { Clock } from './environment';

/** A token bucket that can go into debt. */
export class TokenBucket {
  private tokens: number;
  private at: number;

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private readonly clock: Pick<Clock, 'now'>,
  ) {
    this.at = clock.now();
    this.tokens = burst;
  }

  /** Spends tokens, and says how many milliseconds it will take to earn any that were missing. */
  spend(cost: number): number {
    const at = this.clock.now();
    const earned = (Math.max(0, at - this.at) / 1000) * this.perSecond;
    this.at = at;
    this.tokens = Math.min(this.tokens + earned, this.burst) - cost;
    return Math.max(0, -this.tokens / this.perSecond) * 1000;
  }

  /** Spends tokens only if it has them, so that asking in vain costs nothing. */
  take(cost = 1): boolean {
    if (this.spend(cost) === 0) return true;
    this.tokens += cost;
    return false;
  }

  /** As of the last spending. */
  holds(tokens: number): boolean {
    return this.tokens >= tokens;
  }
}
