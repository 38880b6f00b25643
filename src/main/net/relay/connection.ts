import type { Duplex } from 'node:stream';
import type { Hex } from '../../../game/commitment';
import type { LinkError } from '../../../machine/protocol/link-error';
import { serverError, type ServerError } from '../../../machine/protocol/server-error';
import type { Address } from '../address/address';
import { RELAY, type Method } from '../grpc/load-proto';
import type { ResolveAndProbe } from '../tls/resolve-and-probe';
import { PinnedClient } from '../grpc/pinned-client';
import type { ProbedHost } from '../tls/probe';
import { causeOf } from '../grpc/stream-end';
import type { Timing } from '../timing';
import { RelayCall } from './call';
import type { RelayFrame } from './frame';
import { Tunnel } from './tunnel';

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
  readonly find: ResolveAndProbe;
  readonly timing: Timing;
}

/** A player's connection to a server. */
export class RelayConnection {
  readonly fingerprint: Hex;
  private readonly client: PinnedClient;
  private readonly calls = new Set<unknown>();
  private retired = false;

  static async connect(
    { find, timing }: RelayDialDeps,
    at: Address,
    signal: AbortSignal,
  ): Promise<RelayConnection | LinkError> {
    const seen = await find(at, signal);
    if (signal.aborted) return serverError('silent');
    if (!('code' in seen)) return new RelayConnection(seen, timing);
    const cause = CAUSES[seen.code];
    return cause ? serverError(cause) : seen;
  }

  private constructor(
    server: ProbedHost,
    private readonly timing: Timing,
  ) {
    this.fingerprint = server.fingerprint;
    this.client = new PinnedClient(server, timing.keepAlive);
  }

  /** Starts a stream with `first`, and gives the server's reply. Until then, `signal` ends it. */
  async start(
    { path, requestSerialize, responseDeserialize }: Method,
    first: RelayFrame,
    signal: AbortSignal,
  ): Promise<{ call: RelayCall; reply: RelayFrame } | ServerError> {
    if (signal.aborted || this.retired) return serverError('silent');
    const stream = this.client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
    const call = new RelayCall(stream);
    const cancel = stream.cancel.bind(stream);
    this.calls.add(call);
    stream.once('status', () => {
      this.calls.delete(call);
      if (this.retired) this.closeWhenIdle();
    });
    void call.ended.then(() => this.timing.clock.setTimeout(cancel, this.timing.lingerMs));

    call.send(first);
    signal.addEventListener('abort', cancel);
    const reply = await call.next();
    signal.removeEventListener('abort', cancel);
    if (reply) return { call, reply };
    return (signal.aborted as boolean) ? serverError('silent') : call.ended;
  }

  async tunnel(first: RelayFrame, signal: AbortSignal): Promise<Duplex | ServerError> {
    const started = await this.start(RELAY.Tunnel, first, signal);
    if ('code' in started) return started;
    const { call, reply } = started;
    if (reply.paired) return new Tunnel(call, reply.paired.maxFrameBytes);
    call.close();
    return serverError('malformed');
  }

  /** One request, and its reply unchecked. */
  ask(method: Method, request: object, limitMs: number): Promise<{ reply: unknown } | ServerError> {
    const { path, requestSerialize: write, responseDeserialize: read } = method;
    const deadline = Date.now() + limitMs;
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
