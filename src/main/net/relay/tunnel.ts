import { Duplex } from 'node:stream';
import { serverError, type ServerError } from '../../../machine/protocol/server-error';
import type { Clock } from '../../../machine/runtime/environment';
import { sleep } from '../timing';
import type { RelayCall } from './call';
import type { Paired, RelayFrame } from './frame';

/** The limits that a server keeps at its end of a tunnel. */
export interface Meter {
  readonly clock: Clock;
  /** Is told the size of each frame that arrives, and says for how many milliseconds to hold it. */
  throttleMs(bytes: number): number;
  /** How long the other side may leave what it is sent unread. */
  readonly unreadMs: number;
}

/** A paired call as a stream of bytes. It reads no faster than it is read, and its meter allows. */
export class Tunnel extends Duplex {
  private sent: (() => void) | undefined;
  private unread: unknown;

  constructor(
    private readonly call: RelayCall,
    readonly paired: Paired,
    private readonly meter?: Meter,
  ) {
    super();
    void call.ended.then(() => {
      this.noteSent();
    });
  }

  override _read(): void {
    void this.nextData().then((data) => this.push(data));
  }

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    this.sent = done;
    if (!this.call.isOpen) this.noteSent();
    else if (this.meter)
      this.unread = this.meter.clock.setTimeout(this.giveUp, this.meter.unreadMs);
    const { maxFrameBytes } = this.paired;
    for (let from = 0; from < bytes.length; from += maxFrameBytes) {
      const data = bytes.subarray(from, from + maxFrameBytes);
      const last = from + data.length === bytes.length;
      this.call.send({ data }, last ? this.noteSent : undefined);
    }
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.call.close();
    done(error);
  }

  private readonly giveUp = (): void => {
    this.call.refuse('idle');
  };

  private readonly noteSent = (): void => {
    this.meter?.clock.clearTimeout(this.unread);
    const { sent } = this;
    this.sent = undefined;
    sent?.();
  };

  private async nextData(): Promise<Buffer | null> {
    const { maxFrameBytes } = this.paired;
    for (let frame = await this.call.next(); frame; frame = await this.call.next()) {
      const { data } = frame;
      if (!data) this.call.refuse('malformed');
      else if (this.meter && data.length > maxFrameBytes) this.call.refuse('too-large');
      else {
        const pause = this.meter?.throttleMs(data.length) ?? 0;
        if (this.meter && pause > 0) await sleep(this.meter.clock, pause);
        if (data.length > 0) return data;
      }
    }
    return null;
  }
}

/** Asks a server for one end of a tunnel. Until it is paired, `signal` ends the call. */
export type OpenTunnel = (first: RelayFrame, signal: AbortSignal) => Promise<Tunnel | ServerError>;

/** A player's end of a tunnel, if the server's first reply says that it is paired. */
export function tunnelAfter({ paired }: RelayFrame, call: RelayCall): Tunnel | ServerError {
  if (paired) return new Tunnel(call, paired);
  call.close();
  return serverError('malformed');
}
