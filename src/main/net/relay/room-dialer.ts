import { createServer } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import type { Address } from '../address/address';
import { LOOPBACK, bindFirst } from '../address/bind';
import type { Timing } from '../timing';
import { probeAll, type ProbedHost } from '../tls/probe';
import type { RoomCode } from '../address/room-code';
import { OUR_VERSIONS } from './frame';
import { RelayConnection, type RelayDialDeps } from './connection';
import { splice } from './tunnel';

/** A port on loopback that leads into a tunnel, for one connection. gRPC dials nothing else. */
async function portInto(
  tunnel: Duplex,
  { clock, greetingMs }: Timing,
): Promise<number | LinkError> {
  const listener = createServer({ noDelay: true }).unref();
  const unused = clock.setTimeout(() => {
    listener.close();
    tunnel.destroy();
  }, greetingMs);
  listener.once('connection', (socket) => {
    clock.clearTimeout(unused);
    listener.close();
    splice(socket, tunnel);
  });
  const port = await bindFirst(listener, { ports: [0], bind: LOOPBACK });
  return port.ok ? port.value : { code: 'unreachable' };
}

async function findThrough(
  line: RelayConnection,
  code: RoomCode,
  { fingerprint, pass = '' }: Route,
  timing: Timing,
  signal: AbortSignal,
): Promise<ProbedHost | LinkError> {
  const enter = async (): Promise<number | LinkError> => {
    const tunnel = await line.tunnel({ enter: { versions: OUR_VERSIONS, code, pass } }, signal);
    return 'code' in tunnel ? tunnel : portInto(tunnel, timing);
  };
  const toProbe = await enter();
  if (typeof toProbe !== 'number') return toProbe;
  const host = await probeAll([LOOPBACK], toProbe, fingerprint, signal);
  if ('code' in host) return host.code === 'certificate' ? host : { code: 'dropped' };
  const port = await enter();
  return typeof port === 'number' ? { ...host, port } : port;
}

/** Makes the host of a room look like one on this computer, as a forwarded port would. */
export class RoomDialer {
  /** A guest asks twice a second for a host that is away, so a line that works is used again. */
  private spare: { readonly server: string; readonly line: RelayConnection } | undefined;
  private closed = false;

  constructor(private readonly deps: RelayDialDeps) {}

  async find(
    at: Address,
    code: RoomCode,
    route: Route,
    signal: AbortSignal,
  ): Promise<ProbedHost | LinkError> {
    const server = `${at.host} ${String(at.port)}`;
    const line = this.takeSpare(server) ?? (await RelayConnection.connect(this.deps, at, signal));
    if ('code' in line) return line;

    const found = await findThrough(line, code, route, this.deps.timing, signal);
    // Only a server's own refusal carries its version.
    const answered = 'cause' in found && found.version !== undefined;
    if (answered && !this.spare && !this.closed) this.spare = { server, line };
    else line.closeWhenIdle();
    return found;
  }

  close(): void {
    this.closed = true;
    this.spare?.line.hangUp();
  }

  private takeSpare(server: string): RelayConnection | undefined {
    const { spare } = this;
    this.spare = undefined;
    if (spare?.server === server) return spare.line;
    spare?.line.closeWhenIdle();
    return undefined;
  }
}
