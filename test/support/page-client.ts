import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';
import { WebSocket } from 'ws';
import { becomes } from './eventually';

/** A guest's page that says whatever it is told to. It shares no code with the real one. */
export class PageClient {
  readonly socket: WebSocket;
  /** All that it has been sent, but for `alive`. */
  readonly heard = [];
  beats = 0;
  closeCode: number | undefined;

  /** `from` is the loopback address that it comes from. */
  constructor(link: string, { from = '127.0.0.1', ...options } = {}) {
    const { origin } = new URL(link);
    const url = new URL('socket', link.replace('http', 'ws'));
    this.socket = new WebSocket(url, { origin, localAddress: from, ...options });
    this.socket.on('error', () => undefined).on('close', (code) => (this.closeCode = code));
    this.socket.on('message', (text) => {
      const message = JSON.parse(String(text));
      if (message.type === 'alive') this.beats++;
      else this.heard.push(message);
    });
  }

  /** Why the gateway said that it hung up. */
  get lost() {
    return this.heard.find(({ type }) => type === 'lost')?.why;
  }

  async open() {
    await once(this.socket, 'open');
    return this;
  }

  async dial(route = {}) {
    await this.open();
    this.say({ type: 'dial', ...route });
    await becomes(() => this.heard.slice(0, 1), [{ type: expect.any(String) }]);
    return this;
  }

  say(message: object) {
    this.socket.send(JSON.stringify({ version: 1, ...message }));
  }

  close() {
    this.socket.terminate();
  }
}

/** One request, with its path sent exactly as it is given. */
export async function fetchRaw(port: number, path: string, options = {}) {
  const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
  const [response] = await once(sent, 'response');
  const { statusCode: status, headers } = response;
  return { status, headers, body: await buffer(response) };
}
