import type { Hex } from '../../../game/commitment';
import type { LinkError } from '../../../machine/protocol/link-error';
import { serverError, type ServerError } from '../../../machine/protocol/server-error';
import { timeoutFor } from '../../../machine/runtime/time-outs';
import type { Address } from '../address/address';
import { RELAY, type Method } from '../grpc/load-proto';
import type { Connect } from '../tls/resolve-and-connect';
import { SocketClient } from '../grpc/socket-client';
import type { Attempt } from '../tls/connect';
import { causeOf } from '../grpc/stream-end';
import type { Timing } from '../timing';
import { RelayCall } from './call';
import type { RelayFrame } from './frame';
import { tunnelAfter, type Tunnel } from './tunnel';

/** How the network's mishaps read when it was a server that was dialed. */
const CAUSES: Partial<Record<LinkError['code'], ServerError['cause']>> = {
  'nobody-listening': 'absent',
  silent: 'silent',
  'hung-up': 'dropped',
  'not-battleship': 'foreign',
  certificate: 'certificate',
};

/** What it takes to reach a server. */
export interface RelayDialDeps {
  readonly connect: Connect;
  readonly timing: Timing;
}

/** A player's connection to a server. */
export class RelayConnection {
  private readonly calls = new Set<unknown>();
  private retired = false;

  static async connect(
    { connect, timing }: RelayDialDeps,
    at: Address,
    attempt: Attempt,
  ): Promise<RelayConnection | LinkError> {
    const server = await connect(at, attempt);
    if ('code' in server) {
      const cause = attempt.signal.aborted ? 'silent' : CAUSES[server.code];
      return cause ? serverError(cause) : server;
    }
    const client = await SocketClient.over(server, timing.keepAlive);
    if (client && !attempt.signal.aborted) return new RelayConnection(client, timing);
    client?.hangUp();
    return serverError(client ? 'silent' : 'dropped');
  }

  private constructor(
    private readonly client: SocketClient,
    private readonly timing: Timing,
  ) {}

  get fingerprint(): Hex {
    return this.client.secure.fingerprint;
  }

  get roundTripMs(): number {
    return this.client.secure.roundTripMs;
  }

  get isOpen(): boolean {
    return this.client.isOpen;
  }

  /** Starts a stream with `first`, and gives the server's reply. Until then, `signal` ends it. */
  async start(
    { path, requestSerialize, responseDeserialize }: Method,
    first: RelayFrame,
    signal: AbortSignal,
  ): Promise<{ call: RelayCall; reply: RelayFrame } | ServerError> {
    if (signal.aborted || this.retired) return serverError('silent');
    if (!this.isOpen) return serverError('dropped');
    const stream = this.client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
    const call = new RelayCall(stream);
    const cancel = stream.cancel.bind(stream);
    this.calls.add(call);
    stream.once('status', () => {
      this.calls.delete(call);
      if (this.retired) this.closeWhenIdle();
    });
    const lingerMs = timeoutFor(this.timing.lingerMs, this.roundTripMs);
    void call.ended.then(() => this.timing.clock.setTimeout(cancel, lingerMs));

    call.send(first);
    signal.addEventListener('abort', cancel);
    const reply = await call.next();
    signal.removeEventListener('abort', cancel);
    if (reply) return { call, reply };
    return (signal.aborted as boolean) ? serverError('silent') : call.ended;
  }

  async tunnel(first: RelayFrame, signal: AbortSignal): Promise<Tunnel | ServerError> {
    const started = await this.start(RELAY.Tunnel, first, signal);
    return 'code' in started ? started : tunnelAfter(started.reply, started.call);
  }

  /** One request, and its reply unchecked. */
  ask(method: Method, request: object, usualMs: number): Promise<{ reply: unknown } | ServerError> {
    if (!this.isOpen) return Promise.resolve(serverError('dropped'));
    const { path, requestSerialize: write, responseDeserialize: read } = method;
    const deadline = Date.now() + timeoutFor(usualMs, this.roundTripMs);
    return new Promise((resolve) => {
      this.client.makeUnaryRequest(path, write, read, request, { deadline }, (error, reply) => {
        if (!error) resolve({ reply });
        else resolve(serverError(Date.now() >= deadline ? 'silent' : causeOf(error, false)));
      });
    });
  }

  /** Hangs up once its streams have ended. */
  closeWhenIdle(): void {
    this.retired = true;
    if (this.calls.size === 0) this.hangUp();
  }

  hangUp(): void {
    this.retired = true;
    this.client.hangUp();
  }
}
