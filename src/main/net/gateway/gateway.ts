import type { Socket } from 'node:net';
import { succeed, type Result } from '../../../game/result';
import { closeServer } from '../../system/close-server';
import { constantTimeEqual } from '../../system/constant-time';
import { bindFirst, type Binding } from '../address/bind';
import { PendingConnections } from '../grpc/pending-connections';
import type { Timing } from '../timing';
import type { DialHost } from './carry-frames';
import { guestFiles } from './guest-files';
import { GuestSockets } from './guest-sockets';
import { refuseUpgrade, splitPath } from './http';
import { WEB_LIMITS } from './limits';
import { createWebServer } from './web-server';
import { sendWrongLink } from './wrong-link-page';

/** One game's link, `/TOKEN/`. */
export interface WebLink {
  readonly token: string;
  /** Dials the game for the browser at this IP address. */
  readonly dialFor: (from: string) => DialHost;
}

export interface Gateway {
  readonly port: number;
  /** It closes with its last link. */
  readonly isOpen: boolean;
  /** The returned function withdraws the link, and resolves when its pages have had their last frames. */
  add(link: WebLink): () => Promise<void>;
}

/** Opens a host's web port, which has the guest's bundle and its socket below each link, and nothing else. */
export async function openGateway(
  where: Binding,
  timing: Timing,
  files = guestFiles(),
): Promise<Result<Gateway>> {
  const links = new Set<WebLink & { readonly sockets: GuestSockets }>();
  const linkWith = (given: string) =>
    [...links].find(({ token }) => constantTimeEqual(given, token));
  const waiting = new PendingConnections<Socket>(
    timing.clock,
    WEB_LIMITS.waitingConnections,
    timing.handshakeMs,
    (socket) => socket.destroy(),
  );
  const addressOf = (socket: Socket): string => String(socket.remoteAddress);

  const server = createWebServer(timing.clock);
  server.on('request', (request, response) => {
    const { first, rest } = splitPath(request);
    const link = linkWith(first);
    if (!link) sendWrongLink(response);
    // The page's own addresses are relative, so they need the slash.
    else if (rest === '') response.writeHead(307, { Location: `/${link.token}/` }).end();
    else {
      waiting.enter(request.socket, addressOf(request.socket), WEB_LIMITS.responseMs);
      files(request, response, rest);
    }
  });

  server.on('connection', (socket) => {
    waiting.enter(socket, addressOf(socket));
    socket.on('close', () => {
      waiting.leave(socket);
    });
  });

  server.on('upgrade', (request, stream, head) => {
    const { first, rest } = splitPath(request);
    const link = linkWith(first);
    if (!link || rest !== '/socket') {
      refuseUpgrade(stream);
      return;
    }
    waiting.enter(request.socket, addressOf(request.socket), WEB_LIMITS.responseMs);
    const dial = link.dialFor(addressOf(request.socket));
    link.sockets.accept(request, head, (route, dialed) =>
      dial(route, {
        ...dialed,
        connected(connection, fingerprint) {
          // From here on, the host counts it among its own connections.
          waiting.leave(request.socket);
          dialed.connected(connection, fingerprint);
        },
      }),
    );
  });

  const port = await bindFirst(server, where);
  if (!port.ok) return port;
  return succeed({
    port: port.value,
    get isOpen() {
      return server.listening;
    },
    add(added) {
      const link = { ...added, sockets: new GuestSockets(timing) };
      links.add(link);
      return async () => {
        links.delete(link);
        const closed = links.size === 0 ? closeServer(server) : undefined;
        await Promise.all([link.sockets.close(), closed]);
      };
    },
  });
}
