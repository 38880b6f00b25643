import { createServer, type Socket } from 'node:net';
import { Server, ServerCredentials, type ChannelOptions } from '@grpc/grpc-js';
import { succeed, type Result } from '../../../game/result';
import { bindFirst, type Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import type { KeepAlive } from '../timing';
import { grpcOptions } from './limits';
import { uncompressedOnly } from './reject-compression';

export interface TlsServer<Peer> {
  readonly port: number;
  readonly peers: Iterable<Peer>;
  /** Whose connection a call came on. */
  peerOf(call: { getPeer(): string }): Peer | undefined;
  /** Frees the port at once, and resolves when every connection has closed. */
  close(): Promise<void>;
}

export function createGrpcServer(keepAlive: KeepAlive, options: ChannelOptions): Server {
  return new Server({ ...grpcOptions(keepAlive), ...options, interceptors: [uncompressedOnly] });
}

interface Injector {
  injectConnection(socket: Socket): void;
  destroy(): void;
}

/**
 * The Node of Electron 25 answers each TLS handshake from the memory of the newest connection that
 * shares its context, even once that has been freed (nodejs/node#47207). So there, none is shared.
 */
const SHARING_IS_UNSAFE = process.versions.node.startsWith('18.');

function createInjector(grpc: Server, credentials: ServerCredentials): Injector {
  if (!SHARING_IS_UNSAFE) return grpc.createConnectionInjector(credentials);
  return {
    injectConnection(socket) {
      const own = grpc.createConnectionInjector(credentials);
      own.injectConnection(socket);
      socket.on('close', () => {
        own.destroy();
      });
    },
    destroy: () => undefined,
  };
}

/**
 * Serves gRPC over TLS. It accepts TCP itself and hands each socket on, so that its owner can count
 * and drop connections which never get as far as a call. `onConnection` makes the owner's record of one.
 */
export async function openTlsServer<Peer>(
  grpc: Server,
  identity: Identity,
  binding: Binding,
  onConnection: (socket: Socket) => Peer,
): Promise<Result<TlsServer<Peer>>> {
  const tcp = createServer({ noDelay: true });
  const port = await bindFirst(tcp, binding);
  if (!port.ok) return port;

  const pair = { private_key: Buffer.from(identity.key), cert_chain: Buffer.from(identity.pem) };
  // No client is asked for a certificate. Given no roots, gRPC would read a file that the
  // environment names, and fail if it is missing.
  const injector = createInjector(grpc, ServerCredentials.createSsl(pair.cert_chain, [pair]));
  const peers = new Map<string, Peer>();

  tcp.on('connection', (socket) => {
    const address = `${String(socket.remoteAddress)}:${String(socket.remotePort)}`;
    socket.on('error', () => socket.destroy());
    injector.injectConnection(socket);
    const peer = onConnection(socket);
    peers.set(address, peer);
    socket.on('close', () => {
      if (peers.get(address) === peer) peers.delete(address);
    });
  });

  return succeed({
    port: port.value,
    peers: { [Symbol.iterator]: () => peers.values() },
    peerOf: (call) => peers.get(call.getPeer()),
    async close() {
      await new Promise((resolve) => tcp.close(resolve));
      injector.destroy();
      grpc.forceShutdown();
    },
  });
}
