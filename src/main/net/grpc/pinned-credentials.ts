import type { Socket } from 'node:net';
import { ChannelCredentials, credentials } from '@grpc/grpc-js';
import { fingerprintOf } from '../tls/certificate';
import type { ProbedHost } from '../tls/probe';

type Connecting = ChannelCredentials['_createSecureConnector'];

/**
 * Trusts one certificate, and keeps hold of the sockets that it secures. Closing a gRPC client
 * does not close a connection that went silent in its handshake, which would then stay for ever.
 *
 * The pinning uses the public API. Only the methods that begin with `_` reach the sockets, and
 * those are internal to grpc-js, which is why package.json names an exact version. The test beside
 * this file fails if an update changes them.
 */
export class PinnedCredentials extends ChannelCredentials {
  private readonly tls: ChannelCredentials;
  private readonly sockets: Socket[] = [];
  private released = false;

  constructor({ pem, fingerprint }: ProbedHost) {
    super();
    this.tls = credentials.createSsl(Buffer.from(pem), null, null, {
      checkServerIdentity: (_name, { raw }) =>
        fingerprintOf(raw) === fingerprint ? undefined : new Error('Not the pinned certificate'),
    });
  }

  /** Closes every socket, and any that connects later. */
  release(): void {
    this.released = true;
    for (const socket of this.sockets.splice(0)) socket.destroy();
  }

  override _isSecure(): boolean {
    return true;
  }

  override _equals(other: ChannelCredentials): boolean {
    return other === this;
  }

  override _createSecureConnector(...how: Parameters<Connecting>): ReturnType<Connecting> {
    const connector = this.tls._createSecureConnector(...how);
    return {
      connect: (socket) => {
        // gRPC destroys the socket of a handshake that fails.
        if (this.released) return Promise.reject(new Error('No longer wanted'));
        this.sockets.push(socket);
        return connector.connect(socket);
      },
      waitForReady: () => connector.waitForReady(),
      getCallCredentials: () => connector.getCallCredentials(),
      destroy: () => {
        connector.destroy();
      },
    };
  }
}
