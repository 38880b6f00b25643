import { connect } from 'node:net';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import type { LinkError } from '../../../machine/protocol/link-error';
import { serverError } from '../../../machine/protocol/server-error';
import type { RoomCredentials } from '../../../machine/protocol/handshake';
import type { Address } from '../address/address';
import { webBaseOf } from '../address/web-link';
import { withDeadline } from './with-deadline';
import type { RelayCall } from './call';
import { RELAY } from '../grpc/load-proto';
import { OUR_VERSIONS, type RoomState } from './frame';
import { RelayConnection, type RelayDialDeps } from './connection';
import { splice } from '../grpc/loopback-port';
import type { Attempt } from '../tls/connect';

/** Twice what an honest server passes on. Each knock costs a stream and a socket. */
const KNOCKS = { perSecond: 20, burst: 120 };

export interface RoomHostOptions extends RelayDialDeps {
  readonly server: Address;
  /** The host's own listener, to which every tunnel leads. */
  readonly localListener: { readonly host: string; readonly port: number };
  state(): RoomState;
}

/** A host's connection to a server: asks for a room, and opens a tunnel for each guest who knocks. */
export class RoomHost {
  /** The server's front page, if it had one when the room was last opened. */
  webBase: string | undefined;
  private readonly closing = new AbortController();
  private readonly knocks: TokenBucket;
  private connection: RelayConnection | undefined;
  private call: RelayCall | undefined;
  private told = '';

  constructor(private readonly options: RoomHostOptions) {
    this.knocks = new TokenBucket(KNOCKS.perSecond, KNOCKS.burst, options.timing.clock);
  }

  /** Opens this room again, or a new one, and holds it. Resolves with the reason that it ended. */
  async hold(
    wanted: RoomCredentials | undefined,
    opened: (room: RoomCredentials) => void,
  ): Promise<LinkError> {
    const { timing } = this.options;
    const held = await withDeadline(timing, this.closing.signal, (attempt) =>
      this.open(wanted, attempt),
    );
    try {
      if ('code' in held) return held;
      const { call, room } = held;
      this.call = call;
      opened(room);
      this.update();
      for (let frame = await call.next(); frame; frame = await call.next()) {
        if (frame.knock && this.knocks.take()) void this.admit(frame.knock.token);
      }
      return await call.ended;
    } finally {
      this.call = undefined;
      this.connection?.closeWhenIdle();
    }
  }

  /** Tells the server if the room's state has changed. */
  update(): void {
    if (!this.call) return;
    const state = this.options.state();
    if (JSON.stringify(state) === this.told) return;
    this.told = JSON.stringify(state);
    this.call.send({ state });
  }

  close(): void {
    this.closing.abort();
    this.connection?.hangUp();
  }

  private async open(
    wanted: RoomCredentials | undefined,
    attempt: Attempt,
  ): Promise<{ call: RelayCall; room: RoomCredentials } | LinkError> {
    const connection = await RelayConnection.connect(this.options, this.options.server, attempt);
    if ('code' in connection) return connection;
    this.connection = connection;

    // A ticket is as good as the room, so only the server that made it may see it.
    const { fingerprint } = connection;
    const { code = '', ticket = '' } = wanted?.fingerprint === fingerprint ? wanted : {};
    const state = this.options.state();
    const open = { versions: OUR_VERSIONS, code, ticket, state };
    const started = await connection.start(RELAY.HoldRoom, { open }, attempt.signal);
    if ('code' in started) return started;
    const { call, reply } = started;
    if (!reply.opened || this.closing.signal.aborted) {
      call.close();
      return serverError('malformed');
    }

    this.told = JSON.stringify(state);
    const { web, ...room } = reply.opened;
    this.webBase = webBaseOf(this.options.server.host, web);
    return { call, room: { ...room, fingerprint } };
  }

  private async admit(token: string): Promise<void> {
    const tunnel = await withDeadline(this.options.timing, undefined, async ({ signal }) =>
      this.connection?.tunnel({ admit: { token } }, signal),
    );
    if (!tunnel || 'code' in tunnel) return;
    splice(connect({ ...this.options.localListener, noDelay: true }), tunnel);
  }
}
