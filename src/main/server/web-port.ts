import type { IncomingMessage, RequestListener } from 'node:http';
import { succeed, type Result } from '../../game/result';
import { bindFirst, type Binding } from '../net/address/bind';
import { parseRoomCode } from '../net/address/room-code';
import { guestFiles } from '../net/gateway/guest-files';
import { GuestSockets } from '../net/gateway/guest-sockets';
import { PRIVATE_HEADERS, refuseUpgrade, splitPath } from '../net/gateway/http';
import { WEB_LIMITS } from '../net/gateway/limits';
import { createWebServer } from '../net/gateway/web-server';
import { closeServer } from '../system/close-server';
import { packagePath } from '../system/package-root';
import type { ClientConnections } from './client-connections';
import type { Relay } from './relay';
import { WebClients } from './web-clients';
import { webDial } from './web-dial';

export interface WebOptions {
  readonly where: Binding;
  /** The front page's public URL. Without one, it is this port under the name that a host dialed. */
  readonly url?: string;
  /** The addresses and subnets whose `X-Forwarded-For` is believed. */
  readonly proxies: readonly string[];
}

export interface WebPort {
  readonly port: number;
  /** Frees the port at once, and resolves when every WebSocket has closed. */
  close(): Promise<void>;
}

function fingerprintIn({ url = '' }: IncomingMessage): string | undefined {
  return new URLSearchParams(url.split('?')[1]).get('k')?.toLowerCase();
}

/**
 * The front page at `/`, and the guest's page at `/CODE/`. No room is looked up, so no answer tells a
 * right code from a wrong one, and a guest whose host is away can still load its page.
 */
function pages(): RequestListener {
  const [guest, front] = [guestFiles(), guestFiles(packagePath('dist', 'front'))];
  return (request, response) => {
    const { first, rest } = splitPath(request);
    const code = parseRoomCode(first);
    if (code === undefined) front(request, response, `/${first}${rest}`);
    else if (first === code && rest !== '') guest(request, response, rest);
    else {
      // A page keeps its seat under its path, so a room has one. It is relative, for a proxy's sake.
      const k = fingerprintIn(request);
      const query = k === undefined ? '' : `?${String(new URLSearchParams({ k }))}`;
      const up = '../'.repeat(rest.split('/').length - 1);
      response.writeHead(308, { ...PRIVATE_HEADERS, Location: `${up}${code}/${query}` }).end();
    }
  };
}

/** Lets guests into the server's rooms from a browser. */
export async function openWebPort(
  { where, proxies }: WebOptions,
  connections: ClientConnections,
  relay: Relay,
): Promise<Result<WebPort>> {
  const { timing } = connections;
  const clients = new WebClients(connections, proxies);
  const sockets = new GuestSockets(timing);
  const servePage = pages();
  const server = createWebServer(timing.clock, clients.isProxy).setTimeout(WEB_LIMITS.responseMs);

  server.on('connection', (socket) => {
    clients.arrive(socket);
  });
  server.on('request', (request, response) => {
    const retryAfter = WEB_LIMITS.requestsKeptMs / 1000;
    if (clients.mayAsk(request)) servePage(request, response);
    else response.writeHead(429, { 'Retry-After': retryAfter, Connection: 'close' }).end();
  });
  server.on('upgrade', (request, stream, head) => {
    const { first, rest } = splitPath(request);
    const code = parseRoomCode(first);
    if (!clients.mayAsk(request) || code === undefined || rest !== '/socket') {
      refuseUpgrade(stream);
      return;
    }
    const link = { code, fingerprint: fingerprintIn(request) };
    sockets.accept(request, head, webDial(relay, timing, clients.ownerOf(request), link));
  });

  const port = await bindFirst(server, where);
  if (!port.ok) return port;
  return succeed({
    port: port.value,
    close: () => closeServer(server),
  });
}
