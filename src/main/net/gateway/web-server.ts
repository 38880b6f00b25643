import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Clock } from '../../../machine/runtime/environment';
import { WEB_LIMITS } from './limits';
import { RequestCounts } from './request-counts';

/**
 * An HTTP server that hangs up on a flood, since even refusing each request would starve the games
 * in this process. A proxy speaks for many, so it is not counted.
 */
export function createWebServer(
  clock: Clock,
  isProxy: (address: string) => boolean = () => false,
): Server {
  const server = createServer();
  const counts = new RequestCounts(clock, WEB_LIMITS.floodRequests);
  /** The address of each connection that is counted. A WebSocket has limits of its own. */
  const counted = new Map<Socket, string>();

  function count(socket: Socket): void {
    const address = counted.get(socket);
    if (address === undefined || counts.take(address)) return;
    for (const [other, from] of counted) {
      if (from !== address) continue;
      counted.delete(other);
      other.destroy();
    }
  }

  server.maxRequestsPerSocket = WEB_LIMITS.requestsPerConnection;
  server.on('connection', (socket) => {
    const address = String(socket.remoteAddress);
    if (isProxy(address)) return;
    counted.set(socket, address);
    socket.on('close', () => counted.delete(socket));
    count(socket);
  });
  server.on('request', ({ socket }) => {
    count(socket);
  });
  // Past a connection's limit, Node would keep it open and answer each request with status 503.
  server.on('dropRequest', ({ socket }: IncomingMessage) => {
    count(socket);
    socket.destroy();
  });
  server.on('upgrade', ({ socket }) => counted.delete(socket));
  return server;
}
