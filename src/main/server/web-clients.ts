import type { IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import proxyAddress from 'proxy-addr';
import { WEB_LIMITS } from '../net/gateway/limits';
import { RequestCounts } from '../net/gateway/request-counts';
import type { ClientConnection } from './client-connection';
import type { ClientConnections } from './client-connections';
import { ipGroupOf } from './ip-group';
import { FIXED_LIMITS } from './limits';

/** Counts browsers among the server's other clients, each under its own address and not a proxy's. */
export class WebClients {
  readonly isProxy: (address: string) => boolean;
  private readonly direct = new WeakMap<Socket, ClientConnection>();
  private readonly requests: RequestCounts;

  constructor(
    private readonly clients: ClientConnections,
    proxies: readonly string[],
  ) {
    const isTrusted = proxyAddress.compile([...proxies]);
    this.isProxy = (address) => isTrusted(address, 0);
    this.requests = new RequestCounts(clients.timing.clock, FIXED_LIMITS.webRequests);
  }

  /** A proxy's connection is nobody's until it becomes a WebSocket. */
  arrive(socket: Socket): void {
    if (this.isProxy(socket.remoteAddress ?? '')) return;
    this.direct.set(socket, this.clients.arrive(socket));
  }

  /** Counts a request, and says whether it is to be answered. */
  mayAsk(request: IncomingMessage): boolean {
    const client = this.direct.get(request.socket);
    const isAllowed = this.requests.take(ipGroupOf(this.addressOf(request)));
    if (isAllowed) client?.wait(WEB_LIMITS.responseMs);
    else client?.refused('too-fast');
    return isAllowed;
  }

  /** Whose WebSocket this request opens. */
  ownerOf(request: IncomingMessage): ClientConnection {
    const { socket } = request;
    return this.direct.get(socket) ?? this.clients.arrive(socket, this.addressOf(request));
  }

  /** It is logged, so nothing but an IP address is taken even from a proxy. */
  private addressOf(request: IncomingMessage): string {
    const forwarded = proxyAddress(request, this.isProxy);
    return isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? 'unknown');
  }
}
