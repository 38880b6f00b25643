import type { Clock } from '../../../machine/runtime/environment';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import { LIMITS } from '../grpc/limits';

/** Slows, and in the end drops, a connection whose frames come too fast. */
export class RateLimit {
  private readonly bucket: TokenBucket;
  private slowed = 0;

  constructor(clock: Clock) {
    this.bucket = new TokenBucket(LIMITS.framesPerSecond, LIMITS.burstFrames, clock);
  }

  reward(): void {
    this.bucket.spend(-LIMITS.framesPerReply);
  }

  /** Pays for one frame: how many milliseconds to stop reading, or `drop`. */
  charge(): number | 'drop' {
    const pause = this.bucket.spend(1);
    if (this.bucket.holds(LIMITS.framesPerSecond)) this.slowed = 0;
    return pause > 0 && ++this.slowed > LIMITS.slowedFrames ? 'drop' : pause;
  }
}
