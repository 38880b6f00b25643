import { ChannelCredentials, Client, credentials, type experimental } from '@grpc/grpc-js';
import { LOOPBACK } from '../address/bind';
import type { KeepAlive } from '../timing';
import { CERTIFICATE_NAME } from '../tls/certificate';
import type { SecureSocket } from '../tls/connect';
import { closeWhenSilent, pingsOnly } from './keep-alive';
import { grpcOptions } from './limits';
import { portInto } from './loopback-port';

/**
 * Adds no TLS of its own, yet has calls say `https`: some servers refuse `http` on a TLS connection.
 * These methods are internal to grpc-js, so the test beside this file fails if an update changes them.
 */
class AlreadySecure extends ChannelCredentials {
  override _isSecure(): boolean {
    return false;
  }

  override _equals(other: ChannelCredentials): boolean {
    return other === this;
  }

  override _createSecureConnector(): experimental.SecureConnector {
    return {
      connect: (socket) => Promise.resolve({ socket, secure: true }),
      waitForReady: () => Promise.resolve(),
      getCallCredentials: () => credentials.createEmpty(),
      destroy: () => undefined,
    };
  }
}

/**
 * A gRPC client on a TLS connection that is already open. grpc-js cannot be handed a socket, so it
 * dials a port on loopback that leads into this one. Left to dial by itself, it would need a second
 * connection: it can trust a self-signed certificate only if it is given it beforehand.
 */
export class SocketClient extends Client {
  static async over(secure: SecureSocket, keepAlive: KeepAlive): Promise<SocketClient | undefined> {
    const port = await portInto(secure.socket);
    return port === undefined ? undefined : new SocketClient(secure, port, keepAlive);
  }

  private constructor(
    readonly secure: SecureSocket,
    port: number,
    keepAlive: KeepAlive,
  ) {
    super(`ipv4:${LOOPBACK}:${String(port)}`, new AlreadySecure(), {
      ...grpcOptions(pingsOnly(keepAlive)),
      'grpc.default_authority': CERTIFICATE_NAME,
      'grpc.enable_http_proxy': 0,
      'grpc.enable_retries': 0,
      'grpc.service_config_disable_resolution': 1,
      // Otherwise a later client on the same port would share this one's connection.
      'grpc.use_local_subchannel_pool': 1,
    });
    // The port is freed with the socket, so gRPC must never dial it again.
    secure.socket.prependOnceListener('close', () => {
      this.close();
    });
    closeWhenSilent(secure.socket, keepAlive, secure.roundTripMs);
  }

  /** Once it is closed, starting a call would throw. */
  get isOpen(): boolean {
    return !this.secure.socket.destroyed;
  }

  /** Closes the connection at once, in whatever state it is. */
  hangUp(): void {
    this.secure.socket.destroy();
  }
}
