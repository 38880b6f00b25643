import type { Readable, Writable } from 'node:stream';
import {
  serverError,
  type ServerError,
  type ServerRefusal,
} from '../../../machine/protocol/server-error';
import { onStreamEnd } from '../grpc/stream-end';
import { frameSchema, isOtherVersion, type RelayFrame } from './frame';

export interface CallHooks {
  /** This side has found a reason to end the call. A server sends it; a player has nobody to tell. */
  refused?(cause: ServerRefusal): void;
  /** Asked for each frame but data. */
  isTooFast?(): boolean;
}

/** Either end of a stream to a server. It reads only while somebody waits for a frame. */
export class RelayCall {
  /** Why it ended. A call that this side closed has simply `dropped`. */
  readonly ended: Promise<ServerError>;
  private settle: ((error: ServerError) => void) | undefined;
  private waiting: ((frame: RelayFrame | undefined) => void) | undefined;

  constructor(
    private readonly stream: Readable & Writable,
    private readonly hooks: CallHooks = {},
  ) {
    this.ended = new Promise((resolve) => (this.settle = resolve));
    stream.pause().on('data', (wire: object) => {
      if (this.isOpen) this.take(wire);
    });
    onStreamEnd(stream, (cause) => {
      this.finish(serverError(cause));
    });
  }

  get isOpen(): boolean {
    return this.settle !== undefined;
  }

  /** How many frames wait for the other side to read them. */
  get backlog(): number {
    return this.stream.writableLength;
  }

  /** The next frame of a known kind, or nothing once the call has ended. */
  next(): Promise<RelayFrame | undefined> {
    if (!this.isOpen) return Promise.resolve(undefined);
    this.stream.resume();
    return new Promise((resolve) => (this.waiting = resolve));
  }

  /** `taken` is called once the network has the frame, and may not be if the call ends first. */
  send(frame: RelayFrame, taken?: () => void): void {
    if (this.isOpen) this.stream.write(frame.data ? frame : frameSchema.encode(frame), taken);
  }

  refuse(cause: ServerRefusal): void {
    if (!this.isOpen) return;
    if (this.hooks.refused) this.send({ refusal: { code: 'server', cause } });
    this.hooks.refused?.(cause);
    this.finish(serverError(cause));
  }

  close(): void {
    this.finish(serverError('dropped'));
  }

  private finish(error: ServerError): void {
    if (!this.settle) return;
    this.settle(error);
    this.settle = undefined;
    this.waiting?.(undefined);
    this.stream.end();
    // gRPC lets go of a stream only once it has been read to its end.
    this.stream.resume();
  }

  private take(wire: { open?: unknown; enter?: unknown }): void {
    const frame = frameSchema.safeParse(wire).data;
    if (!frame?.data && this.hooks.isTooFast?.()) this.refuse('too-fast');
    else if (!frame?.data && isOtherVersion(wire.open ?? wire.enter)) this.refuse('version');
    else if (!frame) this.refuse('malformed');
    else if (frame.refusal) this.finish(frame.refusal);
    else if (Object.keys(frame).length > 0) {
      this.stream.pause();
      this.waiting?.(frame);
    }
  }
}
