import { connect } from 'node:net';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import { serverCause, type LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import type { RoomCredentials } from '../../../machine/protocol/handshake';
import type { Address } from '../address/address';
import { sleep } from '../timing';
import { withDeadline } from './with-deadline';
import type { RelayCall } from './call';
import { RELAY } from './methods';
import { OUR_VERSIONS, type RoomState } from './frame';
import { RelayConnection, type RelayDialDeps } from './connection';
import { splice } from './tunnel';

/** The pause before another try varies, so that a restarted server is not stampeded. */
const JITTER = 0.4;

/** Twice what an honest server passes on. Each knock costs a stream and a socket. */
const KNOCKS = { perSecond: 20, burst: 120 };

export interface RoomHostOptions extends RelayDialDeps {
  readonly server: Address;
  /** The room to open again, if there is one. */
  readonly room?: RoomCredentials;
  /** The host's own listener, to which every tunnel leads. */
  readonly localListener: { readonly host: string; readonly port: number };
  state(): RoomState;
  opened(room: RoomCredentials): void;
  /** Says whether to try again. */
  lost(error: LinkError): boolean;
}

/** Holds a room on a server and opens it again when it is lost, until closed. */
export class RoomHost {
  private readonly closing = new AbortController();
  private readonly knocks: TokenBucket;
  private room: RoomCredentials | undefined;
  private line: RelayConnection | undefined;
  private hold: RelayCall | undefined;
  private told = '';
  private pause: number;

  constructor(private readonly options: RoomHostOptions) {
    this.room = options.room;
    this.knocks = new TokenBucket(KNOCKS.perSecond, KNOCKS.burst, options.timing.clock);
    this.pause = options.timing.reopenPause.firstMs;
    void this.keep();
  }

  /** Tells the server if the room's state has changed. */
  update(): void {
    const state = this.options.state();
    if (!this.hold || JSON.stringify(state) === this.told) return;
    this.told = JSON.stringify(state);
    this.hold.send({ state });
  }

  close(): void {
    this.closing.abort();
    this.line?.hangUp();
  }

  private isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  /** Attempts never overlap: one that arrived late would evict the other. */
  private async keep(): Promise<void> {
    const { clock, reopenPause } = this.options.timing;
    while (!this.isClosed()) {
      const began = clock.now();
      const error = await this.holdOnce();
      // A failed attempt counts towards the pause, so none follows one that timed out.
      const waited = this.hold ? 0 : clock.now() - began;
      this.hold = undefined;
      this.line?.closeWhenIdle();
      if (this.isClosed()) return;
      const isStale = serverCause(error) === 'bad-ticket' && !error.final;
      if (isStale && this.room) this.room = undefined;
      else if (!this.options.lost(error)) return;
      const pause = this.pause * (1 - JITTER * Math.random());
      await sleep(clock, Math.max(0, pause - waited), this.closing.signal);
      this.pause = Math.min(2 * this.pause, reopenPause.longestMs);
    }
  }

  private async holdOnce(): Promise<LinkError> {
    const { timing } = this.options;
    const hold = await withDeadline(timing, this.closing.signal, (signal) => this.open(signal));
    if ('code' in hold) return hold;

    for (let frame = await hold.next(); frame; frame = await hold.next()) {
      if (frame.knock && this.knocks.take()) void this.admit(frame.knock.token);
    }
    return hold.ended;
  }

  private async open(signal: AbortSignal): Promise<RelayCall | LinkError> {
    const line = await RelayConnection.connect(this.options, this.options.server, signal);
    if ('code' in line) return line;
    this.line = line;

    // A ticket is as good as the room, so only the server that made it may see it.
    const { fingerprint } = line;
    const { code = '', ticket = '' } = this.room?.fingerprint === fingerprint ? this.room : {};
    const state = this.options.state();
    const open = { versions: OUR_VERSIONS, code, ticket, state };
    const started = await line.start(RELAY.HoldRoom, { open }, signal);
    if ('code' in started) return started;
    const { call, reply } = started;
    if (!reply.opened || this.isClosed()) {
      call.close();
      return serverError('malformed');
    }

    this.room = { ...reply.opened, fingerprint };
    this.hold = call;
    this.told = JSON.stringify(state);
    this.pause = this.options.timing.reopenPause.firstMs;
    this.options.opened(this.room);
    this.update();
    return call;
  }

  private async admit(token: string): Promise<void> {
    const tunnel = await withDeadline(this.options.timing, undefined, async (signal) =>
      this.line?.tunnel({ admit: { token } }, signal),
    );
    if (!tunnel || 'code' in tunnel) return;
    splice(connect({ ...this.options.localListener, noDelay: true }), tunnel);
  }
}
