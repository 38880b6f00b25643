import { once } from 'node:events';
import { mkdirSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import ar from '../../locales/ar.json';
import { connectionPair } from '../../src/machine/link/in-memory';
import { openGateway } from '../../src/main/net/gateway/gateway';
import { guestFiles } from '../../src/main/net/gateway/guest-files';
import { WEB_LIMITS } from '../../src/main/net/gateway/limits';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { becomes, eventually } from '../support/eventually';
import { test } from '../support/harness';
import { QUICK_KEEP_ALIVE } from '../support/headless-app';
import { PageClient, fetchRaw } from '../support/page-client';
import { HAS_LOOPBACK_RANGE, IS_LINUX } from '../support/platform';
import { SkippingClock } from '../support/skipping-clock';

const TOKEN = 'ab'.repeat(16);
const FINGERPRINT = 'cd'.repeat(32);
const ACKNOWLEDGEMENT = { type: 'acknowledgement', received: 3 };
const STRAY_REQUEST = 'GET / HTTP/1.1\r\nHost: a\r\n\r\n';
const chat = (text: string) => ({
  type: 'envelope',
  number: 1,
  received: 0,
  message: { type: 'chat', text },
});

function writeBundle(folder: string) {
  const bundle = join(folder, 'guest');
  mkdirSync(join(bundle, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'private.txt'), 'private');
  for (const name of ['index.html', 'assets/a.js', 'assets/a.js.gz', 'assets/a.js.br']) {
    writeFileSync(join(bundle, name), name);
  }
  return bundle;
}

/** A gateway to a host in memory, which notes each call. Its clock moves only when it is skipped. */
async function gateway(harness, { keepAlive = { everyMs: 2000, answerMs: 60_000 }, dial } = {}) {
  const clock = new SkippingClock();
  clock.stop();
  const bundle = writeBundle(harness.folder());
  const timing = { ...DEFAULT_TIMING, clock, keepAlive };
  const opened = await openGateway({ ports: [0], bind: '127.0.0.1' }, timing, guestFiles(bundle));
  const { port, add } = opened.value;

  const calls = [];
  const answer = (route, dialed) => {
    const [near, connection] = connectionPair(setImmediate, setImmediate);
    const call = { route, connection, frames: [], lost: undefined };
    connection.listen({
      frame: (frame) => call.frames.push(frame),
      lost: (why) => (call.lost = why),
    });
    calls.push(call);
    setImmediate(() => dialed.connected(near, FINGERPRINT));
    return () => undefined;
  };
  const withdraw = add({ token: TOKEN, dialFor: () => dial ?? answer });
  harness.keep({ close: () => Promise.all([withdraw(), clock.skip(DEFAULT_TIMING.lingerMs)]) });

  const page = (options?, token = TOKEN) =>
    harness.keep(new PageClient(`http://127.0.0.1:${port}/${token}/`, options));
  const get = (path: string, options?) => fetchRaw(port, path, options);
  const tcp = async (localAddress = '127.0.0.1') => {
    const socket = connect({ port, host: '127.0.0.1', localAddress }).on('error', () => undefined);
    harness.keep({ close: () => socket.destroy() });
    await once(socket, 'connect');
    return socket;
  };
  return { clock, bundle, calls, page, get, tcp, withdraw };
}

describe('the files', () => {
  test('the page is checked at each load, and an asset is compressed and kept', async ({
    harness,
  }) => {
    const { get } = await gateway(harness);
    const page = await get(`/${TOKEN}/?from=chat`);
    expect(String(page.body)).toBe('index.html');
    expect(page.headers).toMatchObject({
      'cache-control': 'private, no-cache',
      'content-security-policy': expect.stringMatching(/^default-src 'none'; script-src 'self';/),
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    });
    const again = await get(`/${TOKEN}/`, { headers: { 'if-none-match': page.headers.etag } });
    expect(again.status).toBe(304);
    expect((await get(`/${TOKEN}`)).headers.location).toBe(`/${TOKEN}/`);

    for (const [accepted, file] of [
      ['', 'assets/a.js'],
      ['gzip, deflate', 'assets/a.js.gz'],
      ['gzip, br', 'assets/a.js.br'],
    ]) {
      const headers = { 'accept-encoding': accepted, range: 'bytes=9-2' };
      const asset = await get(`/${TOKEN}/assets/a.js`, { headers });
      expect(String(asset.body)).toBe(file);
      expect(asset.headers['cache-control']).toContain('immutable');
    }
  });

  test('the page for a wrong link is in the browser’s language', async ({ harness }) => {
    const { get } = await gateway(harness);
    const { body } = await get('/', {
      headers: { 'accept-language': 'nl, ar-EG;q=0.8, en;q=0.5' },
    });
    expect(String(body)).toContain('<html lang="ar" dir="rtl">');
    expect(String(body)).toContain(`<h1>${ar['wrong-link.title']}</h1>`);
  });

  test('every other address gets one page, which says that the link is wrong', async ({
    harness,
  }) => {
    const { get } = await gateway(harness);
    const { body } = await get('/');
    expect(String(body)).toContain('This link leads to no game');
    for (const path of [
      '/index.html',
      `/${TOKEN.slice(0, -1)}c/`,
      `/${TOKEN}a/`,
      '/<b>/',
      ...['socket', '../private.txt', '%2e%2e/private.txt', '..%5cprivate.txt', '%00', '%'].map(
        (rest) => `/${TOKEN}/${rest}`,
      ),
    ]) {
      expect(await get(path), path).toMatchObject({ status: 404, body });
    }
    expect((await get(`/${TOKEN}/`, { method: 'POST' })).status).toBe(405);
  });

  test.runIf(IS_LINUX)(
    'a connection holds one file open, however many it asks for, and none once it has gone',
    async ({ harness }) => {
      const { bundle, tcp, get } = await gateway(harness);
      writeFileSync(join(bundle, 'large'), Buffer.alloc(32 * 1024 * 1024));
      const targetOf = (fd: string) => {
        try {
          return readlinkSync(`/proc/self/fd/${fd}`);
        } catch {
          return '';
        }
      };
      const openFiles = () =>
        readdirSync('/proc/self/fd').filter((fd) => targetOf(fd) === join(bundle, 'large'));
      const socket = await tcp();
      socket.write(`GET /${TOKEN}/large HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(20));
      await once(socket, 'readable');
      await get(`/${TOKEN}/`);
      expect(openFiles()).toHaveLength(1);
      socket.destroy();
      await eventually(() => expect(openFiles()).toEqual([]));
    },
  );

  test('requests that are sent ahead are answered, up to 100, and one more ends the connection', async ({
    harness,
  }) => {
    const socket = await (await gateway(harness)).tcp();
    let text = '';
    socket.on('data', (data) => (text += data));
    socket.write(`GET /${TOKEN}/ HTTP/1.1\r\nHost: a\r\n\r\n`.repeat(100));
    await eventually(() => expect(text).toMatch(/Connection: close.*index\.html/s));
    expect(text.match(/200 OK/g)).toHaveLength(100);
    socket.write(STRAY_REQUEST);
    await becomes(() => socket, { closed: true });
    expect(text).not.toContain('HTTP/1.1 503');
  });

  test.runIf(HAS_LOOPBACK_RANGE)(
    'an address that floods it is hung up on for a while, but no other address and no player',
    async ({ harness }) => {
      const { clock, get, tcp, page, calls } = await gateway(harness);
      const load = (localAddress: string) => get(`/${TOKEN}/`, { localAddress });
      const player = await page().dial();
      const idle = (await tcp()).resume();
      // Less than one read takes in, so that none is lost when the connection is closed.
      const burst = STRAY_REQUEST.repeat(WEB_LIMITS.floodRequests / 4);
      for (let bursts = 0; bursts < 4; bursts++) {
        const socket = (await tcp()).resume();
        socket.write(burst);
        await becomes(() => socket, { closed: true });
      }

      await becomes(() => idle, { closed: true });
      await expect(load('127.0.0.1')).rejects.toThrow();
      expect(await load('127.0.0.2')).toMatchObject({ status: 200 });
      player.say({ type: 'frame', frame: ACKNOWLEDGEMENT });
      await becomes(() => calls, [{ frames: [ACKNOWLEDGEMENT] }]);
      await clock.skip(WEB_LIMITS.requestsKeptMs);
      expect(await load('127.0.0.1')).toMatchObject({ status: 200 });
    },
  );

  test('a request that is never finished is hung up on', async ({ harness }) => {
    const { clock, tcp } = await gateway(harness);
    const socket = await tcp();
    socket.resume().write(`GET /${TOKEN}/ HTTP/1.1\r\n`);
    await clock.runOut(15_000);
    await becomes(() => socket, { closed: true });
  });

  test.runIf(HAS_LOOPBACK_RANGE)(
    'idle connections push out their own, and neither a newcomer nor a player',
    async ({ harness }) => {
      const { tcp, page, calls } = await gateway(harness);
      const player = await page().dial();
      const newcomer = (await tcp('127.0.0.2')).resume();
      const idle = [];
      while (idle.length < 140) idle.push((await tcp()).resume());
      await eventually(() => expect(idle.filter(({ closed }) => !closed)).toHaveLength(127));
      expect(newcomer.closed).toBe(false);
      player.say({ type: 'frame', frame: ACKNOWLEDGEMENT });
      await becomes(() => calls, [{ frames: [ACKNOWLEDGEMENT] }]);
    },
  );
});

describe('the socket', () => {
  test("carries the page's route, frames both ways, and why the host hung up", async ({
    harness,
  }) => {
    const { page, calls } = await gateway(harness);
    const route = { fingerprint: FINGERPRINT, pass: 'ef'.repeat(32) };
    const guest = await page().dial({ ...route, address: '127.0.0.1:1' });
    guest.say({ type: 'frame', frame: chat('<b>"Ahoy"</b>') });
    await becomes(() => calls, [{ frames: [chat('<b>"Ahoy"</b>')] }]);
    expect(calls[0].route).toEqual(route);

    calls[0].connection.send(ACKNOWLEDGEMENT);
    calls[0].connection.close({ code: 'sent-away' });
    await becomes(() => guest, { closeCode: expect.any(Number) });
    expect(guest.heard).toEqual([
      { version: 1, type: 'connected', fingerprint: FINGERPRINT },
      { version: 1, type: 'frame', frame: ACKNOWLEDGEMENT },
      { version: 1, type: 'lost', why: { code: 'sent-away', theirs: true } },
    ]);
  });

  test("passes on the page's last frame, and its reason for closing", async ({ harness }) => {
    const { page, calls } = await gateway(harness);
    const guest = await page().dial();
    guest.say({ type: 'frame', frame: ACKNOWLEDGEMENT });
    guest.say({ type: 'close', why: { code: 'storage' } });
    await becomes(() => calls, [{ frames: [ACKNOWLEDGEMENT], lost: { code: 'storage' } }]);
  });

  test('opens for its own origin under any name, and for no other', async ({ harness }) => {
    const { page } = await gateway(harness);
    const headers = { host: 'games.example' };
    await page({ headers, origin: 'https://games.example' }).open();
    for (const origin of ['http://other.example', 'http://games.example:81', 'null', undefined]) {
      await expect(page({ headers, origin }).open(), origin).rejects.toThrow('403');
    }
    await expect(page({}, 'ba'.repeat(16)).open()).rejects.toThrow('403');
  });

  test.for([
    ['text that is not JSON', ({ socket }) => socket.send('{'), 'malformed'],
    [
      'bytes',
      ({ socket }) => socket.send(Buffer.from('{"version":1,"type":"close"}')),
      'malformed',
    ],
    ['an Intent', (page) => page.say({ type: 'resign' }), 'malformed'],
    ['half a frame', (page) => page.say({ type: 'frame', frame: { type: 'hello' } }), 'malformed'],
    ['a second dial', (page) => page.say({ type: 'dial' }), 'malformed'],
    ['another version', (page) => page.say({ version: 2, type: 'new' }), 'version'],
  ])('is closed for %s, which the host never sees', async ([, misbehave, code], { harness }) => {
    const { page, calls } = await gateway(harness);
    const guest = await page().dial();
    misbehave(guest);
    await becomes(() => guest, { lost: { code, theirs: true, version: 1 } });
    await becomes(() => calls, [{ frames: [], lost: { code: 'dropped' } }]);
  });

  test('is closed for a message over 64 KiB', async ({ harness }) => {
    const { page, calls } = await gateway(harness);
    const guest = await page().dial();
    const text = JSON.stringify({ version: 1, type: 'frame', frame: ACKNOWLEDGEMENT });
    for (const bytes of [65_536, 65_537]) guest.socket.send(text.padEnd(bytes));
    await becomes(() => guest, { closeCode: 1009 });
    await becomes(() => calls, [{ frames: [ACKNOWLEDGEMENT], lost: { code: 'dropped' } }]);
  });

  test.for([
    ['frames', (page) => page.say({ type: 'frame', frame: ACKNOWLEDGEMENT })],
    ['pongs', (page) => page.socket.pong()],
  ])('is slowed and then closed for a flood of %s', async ([, send], { harness }) => {
    const { page, calls, clock } = await gateway(harness);
    const guest = await page().dial();
    for (let sent = 0; sent < 2000; sent++) send(guest);
    await clock.skipUntil(() => expect(guest.lost).toMatchObject({ code: 'too-fast' }));
    expect(calls[0].frames.length).toBeLessThan(1000);
  });

  test('is not slowed for answering a fast host', async ({ harness }) => {
    const { page, calls } = await gateway(harness);
    const guest = await page().dial();
    guest.socket.on('message', () => guest.say({ type: 'frame', frame: ACKNOWLEDGEMENT }));
    for (let sent = 0; sent < 300; sent++) calls[0].connection.send(chat('Ahoy'));
    await becomes(() => calls[0], { frames: { length: 300 } });
    for (let sent = 0; sent < 300; sent++) calls[0].connection.send(chat('Ahoy'));
    await becomes(() => calls[0], { frames: { length: 600 }, lost: undefined });
  });

  test('is closed when the page does not dial', async ({ harness }) => {
    const { page, clock } = await gateway(harness);
    const guest = await page().open();
    await clock.runOut(5000);
    await becomes(() => guest, { lost: { code: 'no-greeting' } });
  });

  test('says that it is alive while it dials, and gives up a dial that hangs', async ({
    harness,
  }) => {
    const attempt = { state: 'none' };
    const dial = () => {
      attempt.state = 'dialing';
      return () => (attempt.state = 'abandoned');
    };
    const { page, clock } = await gateway(harness, { dial });
    const guest = await page().open();
    guest.say({ type: 'dial' });
    await becomes(() => attempt, { state: 'dialing' });
    await clock.runOut(2000);
    await becomes(() => guest, { beats: 1 });
    await clock.skipUntil(() => expect(attempt.state).toBe('abandoned'));
    await becomes(() => guest, { lost: { code: 'silent' } });
  });

  test('is closed when the page stops reading', async ({ harness }) => {
    const { page, calls } = await gateway(harness);
    (await page().dial()).socket.pause();
    const frame = chat('x'.repeat(16_000));
    await eventually(() => {
      for (let sent = 0; sent < 100; sent++) calls[0].connection.send(frame);
      expect(calls[0].lost).toEqual({ code: 'dropped' });
    });
  });

  test('is closed when the phone vanishes, and not when it is only quiet', async ({ harness }) => {
    const { page, calls, clock } = await gateway(harness, { keepAlive: QUICK_KEEP_ALIVE });
    await page().dial();
    await page({ autoPong: false }).dial();
    await clock.skipUntil(() => expect(calls[1].lost).toEqual({ code: 'dropped' }));
    expect(calls[0].lost).toBeUndefined();
  });

  test('closes with its link, and the port with it', async ({ harness }) => {
    const { page, get, tcp, withdraw } = await gateway(harness);
    const [guest] = await Promise.all([page().dial(), tcp()]);
    await withdraw();
    expect(guest.lost).toEqual({ code: 'dropped' });
    await expect(get(`/${TOKEN}/`)).rejects.toThrow('ECONNREFUSED');
  });
});
