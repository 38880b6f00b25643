import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { temporaryFolder } from '../../../test/support/temporary-folder';
import { MAX_RECORD_BYTES } from '../../game/review/record-size';
import { openPageServer, type PageServer } from './page-server';

let server: PageServer;
let url: URL;
beforeEach(async () => {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'page'));
  writeFileSync(join(folder, 'page', 'index.html'), 'the page');
  writeFileSync(join(folder, 'beside.txt'), 'not the page');
  server = await openPageServer(join(folder, 'page'), 0);
  url = new URL(server.url);
  return () => server.close();
});

/** Sends the path as it is written, which `fetch` would tidy first. */
async function request(path: string, headers: Record<string, string> = {}) {
  const sent = get(url, { path: path.replace('/TOKEN', url.pathname.slice(0, -1)), headers });
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function connect(path: string, headers: Record<string, string>) {
  const socket = new WebSocket(new URL(path, url), { headers });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

describe('the page', () => {
  it('is served on loopback below a token, and cannot be framed or leak its address', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    expect(await request('/TOKEN/?query')).toMatchObject({
      body: 'the page',
      headers: {
        'content-security-policy': "frame-ancestors 'none'",
        'referrer-policy': 'no-referrer',
      },
    });
  });

  it('is found without its last slash, and as localhost', async () => {
    expect((await request('/TOKEN')).headers.location).toBe(url.pathname);
    expect((await request('/TOKEN/', { host: `localhost:${url.port}` })).status).toBe(200);
  });

  it('is served whole for a range that makes no sense', async () => {
    expect((await request('/TOKEN/', { range: 'bytes=5-2' })).body).toBe('the page');
  });

  it.each([
    ['no token', '/', {}, 403],
    ['a file without the token', '/index.html', {}, 403],
    ['a wrong token', `/${'0'.repeat(32)}/`, {}, 403],
    ['a longer token', '/TOKEN0/', {}, 403],
    ['another host', '/TOKEN/', { host: 'other.example' }, 403],
    ['another origin', '/TOKEN/', { origin: 'http://other.example' }, 403],
    ['a path that climbs out', '/TOKEN/../beside.txt', {}, 404],
    ['an encoded climb', '/TOKEN/%2e%2e/beside.txt', {}, 404],
    ['a broken escape', '/TOKEN/%zz%00', {}, 404],
  ])('is refused with %s', async (_name, path, headers, status) => {
    expect((await request(path, headers)).status).toBe(status);
  });

  it('names a port that is taken', async () => {
    await expect(openPageServer('.', Number(url.port))).rejects.toThrow(
      `Port ${url.port} is already in use.`,
    );
  });
});

describe('the socket', () => {
  it.each([
    ['no token', '/socket', () => ({ origin: url.origin })],
    ['another path', './other', () => ({ origin: url.origin })],
    ['no origin', './socket', () => ({})],
    ['an origin on another port', './socket', () => ({ origin: 'http://127.0.0.1:1' })],
    ['another host', './socket', () => ({ host: 'a.example', origin: 'http://a.example' })],
  ])('is refused with %s', async (_name, path, headers) => {
    await expect(connect(path, headers())).rejects.toThrow('403');
  });

  it('takes a record that is one byte over the limit, so that the player can be told', async () => {
    server.onSocket((socket) => socket.on('message', (frame) => socket.send(frame)));
    const socket = await connect('./socket', { origin: url.origin });
    const base64 = Buffer.alloc(MAX_RECORD_BYTES + 1).toString('base64');
    const frame = JSON.stringify({ type: 'open-record', name: 'é'.repeat(2000), base64 });
    socket.send(frame);
    expect(String((await once(socket, 'message'))[0])).toHaveLength(frame.length);
  });

  it('is closed by an outsize frame, and the next one still works', async () => {
    server.onSocket((socket) => socket.on('message', (frame) => socket.send(frame)));
    const first = await connect('./socket', { origin: url.origin });
    first.send('x'.repeat(2 * MAX_RECORD_BYTES + 1));
    expect((await once(first, 'close'))[0]).toBe(1009);

    const second = await connect('./socket', { origin: url.origin });
    second.send('hello');
    expect(String((await once(second, 'message'))[0])).toBe('hello');
  });
});
