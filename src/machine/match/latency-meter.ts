import type { Frame } from '../protocol/frame';
import type { Clock } from '../runtime/environment';

/** Times each shot until its answer, which is the latency that the player is shown. */
export class LatencyMeter {
  latency: number | undefined;

  private firedAt: number | undefined;

  constructor(private readonly clock: Clock) {}

  start(): void {
    this.firedAt = this.clock.now();
  }

  /** A wait that spans a dropped link says nothing about the link that follows. */
  cancel(): void {
    this.firedAt = undefined;
  }

  hear(frame: Frame): void {
    if (frame.type !== 'envelope' || frame.message.type !== 'answer') return;
    if (this.firedAt !== undefined) this.latency = this.clock.now() - this.firedAt;
    this.cancel();
  }
}
