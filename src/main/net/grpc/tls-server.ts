import { createServer, type Socket } from 'node:net';
import { Server, ServerCredentials, type ChannelOptions } from '@grpc/grpc-js';
import { succeed, type Result } from '../../../game/result';
import { bindFirst, type Binding } from '../address/bind';
import type { Identity } from '../tls/certificate';
import { GRPC_OPTIONS } from './limits';
import { uncompressedOnly } from './reject-compression';

export interface Gateway<Visitor> {
  readonly port: number;
  readonly visitors: Iterable<Visitor>;
  /** Whose connection a call came on. */
  visitorOf(call: { getPeer(): string }): Visitor | undefined;
  /** Frees the port at once, and resolves when every connection has closed. */
  close(): Promise<void>;
}

export function createGrpcServer(options: ChannelOptions): Server {
  return new Server({ ...GRPC_OPTIONS, ...options, interceptors: [uncompressedOnly] });
}

/**
 * Serves gRPC over TLS. It accepts TCP itself and hands each socket on, so that its owner can count
 * and drop connections which never get as far as a call. `arrive` makes the owner's record of one.
 */
export async function openGateway<Visitor>(
  grpc: Server,
  identity: Identity,
  binding: Binding,
  arrive: (socket: Socket) => Visitor,
): Promise<Result<Gateway<Visitor>>> {
  const tcp = createServer({ noDelay: true });
  const port = await bindFirst(tcp, binding);
  if (!port.ok) return port;

  const pair = { private_key: Buffer.from(identity.key), cert_chain: Buffer.from(identity.pem) };
  const injector = grpc.createConnectionInjector(ServerCredentials.createSsl(null, [pair]));
  const visitors = new Map<string, Visitor>();

  tcp.on('connection', (socket) => {
    const peer = `${String(socket.remoteAddress)}:${String(socket.remotePort)}`;
    socket.on('error', () => socket.destroy());
    injector.injectConnection(socket);
    const visitor = arrive(socket);
    visitors.set(peer, visitor);
    socket.on('close', () => {
      if (visitors.get(peer) === visitor) visitors.delete(peer);
    });
  });

  return succeed({
    port: port.value,
    visitors: { [Symbol.iterator]: () => visitors.values() },
    visitorOf: (call) => visitors.get(call.getPeer()),
    async close() {
      await new Promise((resolve) => tcp.close(resolve));
      injector.destroy();
      grpc.forceShutdown();
    },
  });
}
