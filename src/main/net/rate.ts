import { LIMITS } from './limits';

/** A token bucket for one connection's incoming frames. */
export class RateLimit {
  private tokens: number = LIMITS.burstFrames;
  private slowed = 0;
  private at: number;

  constructor(private readonly now: () => number = () => performance.now()) {
    this.at = now();
  }

  reward(): void {
    this.tokens += LIMITS.framesPerReply;
  }

  /** Pays for one frame: how many milliseconds to stop reading, or `drop`. */
  charge(): number | 'drop' {
    const at = this.now();
    const earned = ((at - this.at) / 1000) * LIMITS.framesPerSecond;
    this.at = at;
    this.tokens = Math.min(this.tokens + earned, LIMITS.burstFrames) - 1;

    if (this.tokens >= LIMITS.framesPerSecond) this.slowed = 0;
    if (this.tokens >= 0) return 0;
    this.slowed++;
    return this.slowed > LIMITS.slowedFrames
      ? 'drop'
      : (-this.tokens / LIMITS.framesPerSecond) * 1000;
  }
}
