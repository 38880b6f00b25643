import type { Route } from '../../../machine/protocol/frame';
import type { LinkError } from '../../../machine/protocol/link-error';
import type { Address } from '../address/address';
import { LOOPBACK } from '../address/bind';
import type { RoomCode } from '../address/room-code';
import { webBaseOf } from '../address/web-link';
import { portInto } from '../grpc/loopback-port';
import { connectToAny, type Attempt, type SecureSocket } from '../tls/connect';
import { RelayConnection, type RelayDialDeps } from './connection';
import { OUR_VERSIONS } from './frame';
import type { OpenTunnel } from './tunnel';

/** Enters a room, and opens TLS to its host inside the tunnel. */
export async function connectThrough(
  openTunnel: OpenTunnel,
  code: RoomCode,
  { fingerprint, pass = '' }: Route,
  attempt: Attempt,
): Promise<SecureSocket | LinkError> {
  const enter = { versions: OUR_VERSIONS, code, pass };
  const tunnel = await openTunnel({ enter }, attempt.signal);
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
  /** The front page of the server whose room was last entered, if it has one. */
  webBase: string | undefined;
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

    const openTunnel: OpenTunnel = async (first, signal) => {
      const tunnel = await server.tunnel(first, signal);
      if (!('code' in tunnel)) this.webBase = webBaseOf(at.host, tunnel.paired.web);
      return tunnel;
    };
    const host = await connectThrough(openTunnel, code, route, attempt);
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
