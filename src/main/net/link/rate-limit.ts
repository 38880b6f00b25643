import type { Frame } from '../../../machine/protocol/frame';
import type { Clock } from '../../../machine/runtime/environment';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import { LIMITS } from '../grpc/limits';

/** Far more than the rounds whose messages a member holds at one time. */
const ROUNDS_REMEMBERED = 64;

/** Slows, and in the end drops, a connection whose frames come too fast. */
export class RateLimit {
  private readonly bucket: TokenBucket;
  /** The rounds of which we have lately sent a message, oldest first. */
  private rounds: readonly string[] = [];
  private slowed = 0;

  constructor(clock: Clock) {
    this.bucket = new TokenBucket(LIMITS.framesPerSecond, LIMITS.burstFrames, clock);
  }

  /**
   * Allows for the frames that answer one which we send. A peer can ask for a melee's messages
   * again and again, so those count only once for each round, which it cannot bring about by itself.
   */
  reward(sent: Frame): void {
    if (sent.type === 'envelope') this.bucket.spend(-LIMITS.framesPerReply);
    if (sent.type !== 'rounds') return;
    for (const { melee, round } of sent.messages) {
      const name = `${melee} ${String(round)}`;
      if (this.rounds.includes(name)) continue;
      this.rounds = [...this.rounds, name].slice(-ROUNDS_REMEMBERED);
      this.bucket.spend(-LIMITS.framesPerRound);
    }
  }

  /** Pays for one frame: how many milliseconds to stop reading, or `drop`. */
  charge(): number | 'drop' {
    const pause = this.bucket.spend(1);
    if (this.bucket.holds(LIMITS.framesPerSecond)) this.slowed = 0;
    return pause > 0 && ++this.slowed > LIMITS.slowedFrames ? 'drop' : pause;
  }
}
