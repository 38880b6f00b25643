import { once } from 'node:events';
import { connect as connectHttp2 } from 'node:http2';
import { connect } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { loadSync } from '@grpc/proto-loader';
import { expect } from 'vitest';
import { eventually } from './eventually';

export const RELAY = loadSync('battleship/v1/relay.proto', {
  includeDirs: [fileURLToPath(new URL('../../proto', import.meta.url))],
  enums: String,
  defaults: true,
})['battleship.v1.RelayService'];

export const versions = { newest: 1 };

export const listing = (name: string) => ({
  name,
  rules: 'classic',
  fingerprint: Buffer.alloc(32, 7),
});

/** gRPC's envelope around one message. */
export function framed(message: Uint8Array, compressed = false) {
  const head = Buffer.alloc(5, compressed ? 1 : 0);
  head.writeUInt32BE(message.length, 1);
  return Buffer.concat([head, message]);
}

class Call {
  frames = [];
  status: string | undefined;
  over = false;

  constructor(
    readonly stream,
    private readonly method,
  ) {
    let rest = Buffer.alloc(0);
    stream.on('data', (chunk) => {
      rest = Buffer.concat([rest, chunk]);
      while (rest.length >= 5 && rest.length >= 5 + rest.readUInt32BE(1)) {
        const end = 5 + rest.readUInt32BE(1);
        this.frames.push(method.responseDeserialize(rest.subarray(5, end)));
        rest = rest.subarray(end);
      }
    });
    for (const event of ['response', 'trailers']) {
      stream.on(event, (headers) => (this.status = headers['grpc-status']));
    }
    stream.on('error', () => undefined);
    for (const event of ['end', 'close']) stream.on(event, () => (this.over = true));
  }

  /** All the data that has come through a tunnel. */
  get data() {
    return Buffer.concat(this.frames.flatMap(({ data }) => data ?? []));
  }

  /** Takes a frame, or any bytes in place of one. */
  send(frame) {
    const bytes = frame instanceof Uint8Array ? frame : this.method.requestSerialize(frame);
    this.stream.write(framed(bytes));
    return this;
  }

  /** Writes the same bytes for as long as they are taken, and counts them. */
  flood(bytes: Buffer) {
    const flood = { sent: 0 };
    const again = (error?) => {
      if (error || this.stream.closed || this.stream.destroyed) return;
      flood.sent += bytes.length;
      this.stream.write(bytes, (failure) => setImmediate(again, failure));
    };
    again();
    return flood;
  }

  /** Waits for the `count`th frame of one kind. */
  gets(kind: string, count = 1) {
    return eventually(() => {
      const frame = this.frames.filter((each) => each[kind])[count - 1];
      expect(frame, `${kind} among ${this.frames.map(Object.keys)}`).toBeDefined();
      return frame[kind];
    });
  }

  ends() {
    return eventually(() => expect(this.over).toBe(true));
  }

  /** Waits for the end, and gives the reason in the last frame. */
  async refusal() {
    await this.ends();
    return this.frames.at(-1)?.refusal?.reason.replace('RELAY_REASON_', '');
  }
}

/** One connection to a relay. It speaks gRPC by hand, so that it can do what no library would. */
export class RelayClient {
  session;
  closed: Promise<unknown>;

  constructor(port: number, localAddress: string) {
    const tls = { host: '127.0.0.1', port, localAddress, rejectUnauthorized: false };
    const socket = connect({ ...tls, ALPNProtocols: ['h2'] }).setNoDelay();
    this.session = connectHttp2('https://battleship', { createConnection: () => socket });
    this.session.on('error', () => undefined);
    this.closed = once(socket, 'close').catch(() => undefined);
  }

  call(name: string, headers = {}) {
    const stream = this.session.request({
      ':method': 'POST',
      ':path': RELAY[name].path,
      'content-type': 'application/grpc',
      te: 'trailers',
      ...headers,
    });
    return new Call(stream, RELAY[name]);
  }

  open(fields = {}) {
    return this.call('HoldRoom').send({ open: { versions, ...fields } });
  }

  async room(fields = {}) {
    const hold = this.open(fields);
    return { hold, ...(await hold.gets('opened')) };
  }

  enter(code: string, fields = {}) {
    return this.call('Tunnel').send({ enter: { versions, code, ...fields } });
  }

  list(request: object = { versions }) {
    const call = this.call('ListRooms').send(request);
    call.stream.end();
    return call;
  }

  /** Lets `guest` into a room that this connection holds, and gives both ends of the tunnel. */
  async pair({ hold, code }, guest: RelayClient, fields = {}) {
    const knocks = hold.frames.filter(({ knock }) => knock).length;
    const far = guest.enter(code, fields);
    const near = this.call('Tunnel').send({ admit: await hold.gets('knock', knocks + 1) });
    await Promise.all([near.gets('paired'), far.gets('paired')]);
    return { near, far };
  }

  close() {
    this.session.destroy();
  }
}

/** Checks that a tunnel carries a word each way. */
export async function expectToCarry({ near, far }) {
  for (const [from, to] of [
    [near, far],
    [far, near],
  ]) {
    const before = to.data.toString();
    from.send({ data: Buffer.from('ahoy') });
    await eventually(() => expect(to.data.toString()).toBe(`${before}ahoy`));
  }
}
