import type { Readable, Writable } from 'node:stream';
import type { Connection, Frame, Receiver } from '../../../machine/protocol/frame';
import { isRefusal, type LinkError } from '../../../machine/protocol/link-error';
import type { Clock } from '../../../machine/runtime/environment';
import { LIMITS } from '../grpc/limits';
import { RateLimit } from './rate-limit';
import { onStreamEnd } from '../grpc/stream-end';
import { readFrame, writeFrame, writeRefusal, type WireFrame } from '../wire/frame';

export interface StreamHooks {
  /** The stream has been ended; whatever carries it should now be let go. */
  ended(): void;
  welcomed?(): void;
}

/** Either end of a Play stream as a Connection, with every frame checked and every limit kept. */
export class GrpcConnection implements Connection {
  private receiver: Receiver | undefined;
  private open = true;
  private readonly rate: RateLimit;

  constructor(
    private readonly stream: Readable & Writable,
    private readonly clock: Clock,
    readonly roundTripMs: number,
    private readonly hooks: StreamHooks,
  ) {
    this.rate = new RateLimit(clock);
    stream.on('data', (wire: WireFrame) => {
      if (this.open) this.take(wire);
    });
    onStreamEnd(stream, (cause) => {
      this.drop({ code: cause === 'foreign' ? 'not-battleship' : cause });
    });
  }

  listen(receiver: Receiver): void {
    this.receiver = receiver;
  }

  send(frame: Frame): void {
    if (!this.open) return;
    if (this.stream.writableLength >= LIMITS.queuedFrames) {
      queueMicrotask(() => {
        this.drop({ code: 'backlog' });
      });
      return;
    }
    this.stream.write(writeFrame(frame));
    this.rate.reward(frame);
    if (frame.type === 'welcome') this.hooks.welcomed?.();
  }

  close(reason?: LinkError): void {
    if (!this.open) return;
    this.open = false;
    if (reason && !reason.theirs && isRefusal(reason.code)) {
      this.stream.write(writeRefusal(reason.code, reason.detail, reason.final));
    }
    this.stream.end();
    this.hooks.ended();
  }

  /** Closes, and tells the receiver why. */
  drop(error: LinkError): void {
    if (!this.open) return;
    this.close(error);
    this.receiver?.lost(error);
  }

  private take(wire: WireFrame): void {
    const pause = this.rate.charge();
    if (pause === 'drop') {
      this.drop({ code: 'too-fast' });
      return;
    }
    if (pause > 0) {
      this.stream.pause();
      this.clock.setTimeout(() => this.stream.resume(), pause);
    }
    const read = readFrame(wire);
    if (!read) return;
    if ('code' in read) this.drop(read);
    else this.receiver?.frame(read);
  }
}
