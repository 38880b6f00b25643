import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { helloFrom, newGuest, routeOf } from '../../src/machine/protocol/handshake';
import { writeSocketMessage } from '../../src/machine/protocol/socket-message';
import { nodeEnvironment } from '../../src/main/system/environment';
import { eventually } from './eventually';

/** One WebSocket of a page. */
class PageLink {
  readonly messages = [];

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.messages.push(JSON.parse(String(data))));
    socket.on('error', () => undefined);
  }

  send(message) {
    this.socket.send(writeSocketMessage(message));
  }

  gets(type: string) {
    const find = () => this.messages.find((message) => (message.frame ?? message).type === type);
    return eventually(() => find() ?? expect.fail(`${type} in ${JSON.stringify(this.messages)}`));
  }

  /** Waits for the end, and gives the server's cause or else the host's code. */
  async loss() {
    const { why } = await this.gets('lost');
    return why.cause ?? why.code;
  }
}

/** A browser at a server's web port, from the loopback address `from`, with one guest's secret. */
export class WebVisitor {
  private readonly seat = newGuest(nodeEnvironment, 'Bo', { address: '' });
  private readonly sockets: WebSocket[] = [];

  constructor(
    private readonly server: { webPort: number },
    private readonly options: { from?: string; headers?: Record<string, string> } = {},
  ) {}

  async get(path: string, more = {}) {
    const { from: localAddress, headers } = this.options;
    const where = { host: '127.0.0.1', port: this.server.webPort, path, localAddress };
    const [response] = await once(
      request({ ...where, headers, agent: false, ...more }).end(),
      'response',
    );
    delete response.headers.date;
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async open(path: string) {
    const { from: localAddress, headers } = this.options;
    const host = `127.0.0.1:${this.server.webPort}`;
    const origin = `http://${host}`;
    const link = new PageLink(
      new WebSocket(`ws://${host}${path}`, { localAddress, headers: { origin, ...headers } }),
    );
    this.sockets.push(link.socket);
    await once(link.socket, 'open');
    return link;
  }

  /** `k` is the link's fingerprint, and `fingerprint` the one that the page remembers. */
  async dial(code: string, { k, fingerprint }: { k?: string; fingerprint?: string } = {}) {
    const link = await this.open(`/${code}/socket${k === undefined ? '' : `?k=${k}`}`);
    link.send({ type: 'dial', fingerprint, pass: routeOf(this.seat).pass });
    return link;
  }

  /** Takes the guest's seat in a match, or returns to it. */
  async join(code: string, pins = {}) {
    const link = await this.dial(code, pins);
    await link.gets('connected');
    link.send({ type: 'frame', frame: helloFrom(this.seat, 0) });
    await link.gets('welcome');
    return link;
  }

  close() {
    for (const socket of this.sockets) socket.terminate();
  }
}
