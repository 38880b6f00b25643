import type { Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import type { Address } from '../address/address';
import { LOOPBACK } from '../address/bind';
import type { RoomCode } from '../address/room-code';
import { portInto } from '../grpc/loopback-port';
import { connectToAny, type Attempt, type SecureSocket } from '../tls/connect';
import { RelayConnection, type RelayDialDeps } from './connection';
import { OUR_VERSIONS } from './frame';

async function connectThrough(
  server: RelayConnection,
  code: RoomCode,
  { fingerprint, pass = '' }: Route,
  attempt: Attempt,
): Promise<SecureSocket | LinkError> {
  const enter = { versions: OUR_VERSIONS, code, pass };
  const tunnel = await server.tunnel({ enter }, attempt.signal);
  if ('code' in tunnel) return tunnel;
  const port = await portInto(tunnel);
  const ips = port === undefined || attempt.signal.aborted ? [] : [LOOPBACK];
  const host = await connectToAny(ips, port ?? 0, fingerprint, attempt);
  if (!('code' in host)) return host;
  tunnel.destroy();
  return host.code === 'certificate' ? host : { code: 'dropped' };
}

/** Makes the host of a room look like one on this computer, as a forwarded port would. */
export class RoomDialer {
  /** A guest keeps asking for a host that is away, so a connection that works is used again. */
  private spare: { readonly place: string; readonly server: RelayConnection } | undefined;
  private closed = false;

  constructor(private readonly deps: RelayDialDeps) {}

  async connect(
    at: Address,
    code: RoomCode,
    route: Route,
    attempt: Attempt,
  ): Promise<SecureSocket | LinkError> {
    const place = `${at.host} ${String(at.port)}`;
    const server = this.takeSpare(place) ?? (await RelayConnection.connect(this.deps, at, attempt));
    if ('code' in server) return server;
    attempt.progressed(server.roundTripMs);

    const host = await connectThrough(server, code, route, attempt);
    // Only a server's own refusal carries its version.
    const answered = 'cause' in host && host.version !== undefined;
    if (answered && !this.spare && !this.closed) this.spare = { place, server };
    else server.closeWhenIdle();
    return host;
  }

  close(): void {
    this.closed = true;
    this.spare?.server.hangUp();
  }

  private takeSpare(place: string): RelayConnection | undefined {
    const { spare } = this;
    this.spare = undefined;
    if (spare?.place === place && spare.server.isOpen) return spare.server;
    spare?.server.closeWhenIdle();
    return undefined;
  }
}
