import { describe, expect } from 'vitest';
import { test } from '../support/harness';
import { openMember, roomOf } from '../support/melee-members';
import { expectSentence } from '../support/server-process';

const WEB = ['--web-port', 0];
const OTHER_KEY = 'ab'.repeat(32);
const keyIn = (invite: string) => invite.slice(-64);
const linkTo = (base: string, invite: string) =>
  `${base}${invite.split('/')[3]}/?k=${keyIn(invite)}`;

async function hostedRoom(harness) {
  const [relay, host] = [await harness.relay(WEB), harness.window()];
  const { code, invite } = await host.hostInRoom(relay);
  return { relay, host, code, k: keyIn(invite) };
}

describe("a room's link", () => {
  test('is on the web port, under the name that the host dialed', async ({ harness }) => {
    const { relay, host, code, k } = await hostedRoom(harness);
    const address = `http://127.0.0.1:${relay.webPort}/${code}/?k=${k}`;
    await host.shows({
      invitation: { web: { links: [{ label: 'Through the server', address }] } },
    });
  });

  test('is missing on a server without a web port', async ({ harness }) => {
    const room = await harness.window().hostInRoom(await harness.relay());
    expect(room.link).toBeUndefined();
  });

  test('is under the public URL, for a melee and for each racer', async ({ harness }) => {
    const base = 'https://example.org/play/';
    const relay = await harness.relay([...WEB, '--web-url', 'https://example.org/play']);
    const member = await openMember(harness, 'Ada');
    member.handle.openRoom(relay.address, false);
    const room = await roomOf(member);
    expect(room.link).toBe(linkTo(base, room.invite));

    const [ada, bo] = [harness.window(), harness.window()];
    ada.press('open-race');
    ada.press('host-race', { where: 'server', server: relay.address, listed: false });
    await ada.shows({ kind: 'race' });
    const { invite } = ada.screen.invitation;
    bo.join(invite);
    const web = { links: [{ address: linkTo(base, invite) }] };
    for (const racer of [ada, bo]) await racer.shows({ invitation: { web } });
  });

  test('is printed by a bot, and the front page by the server', async ({ harness }) => {
    const server = await harness.serverProcess(WEB);
    const { url, port } = await server.process.event('web');
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    for (const flags of [[], ['--race', 2]]) {
      const { bot, invite } = await harness.botInRoom(server, flags);
      expect(await bot.event('web')).toMatchObject({ url: linkTo(url, invite) });
    }
  });
});

describe('a browser', () => {
  test('takes the seat, which only it gets back, even after a restart', async ({ harness }) => {
    const { relay, host, code, k } = await hostedRoom(harness);
    const bo = harness.webVisitor(relay);
    const link = await bo.join(code, { k });
    await host.shows({ state: 'Setup', opponent: { name: 'Bo' } });
    await relay.shows({ players: 2 });

    await relay.restart();
    await link.loss();
    await host.shows({ link: { status: 'reconnecting' } });
    await relay.shows({ rooms: 1 });
    expect(await (await harness.webVisitor(relay).dial(code)).loss()).toBe('game-full');
    await bo.join(code, { k });
    await host.shows({ link: { status: 'connected' } });

    bo.close();
    await relay.shows({ players: 1 });
  });

  test('is told whom a bare code led to, and gets no other host than it names', async ({
    harness,
  }) => {
    const { relay, code, k } = await hostedRoom(harness);
    const bo = harness.webVisitor(relay);
    expect(await (await bo.dial(code)).gets('connected')).toMatchObject({ fingerprint: k });
    await (await bo.dial(code, { k: k.toUpperCase(), fingerprint: k })).gets('connected');
    for (const pins of [
      { k: OTHER_KEY },
      { k: k.slice(0, 40) },
      { k: '' },
      { fingerprint: OTHER_KEY },
      { k, fingerprint: OTHER_KEY },
      { k: OTHER_KEY, fingerprint: k },
    ]) {
      expect(await (await bo.dial(code, pins)).loss(), JSON.stringify(pins)).toBe('certificate');
    }
  });

  test('is told that the room has gone with its host', async ({ harness }) => {
    const { relay, host, code } = await hostedRoom(harness);
    await host.close();
    await relay.shows({ rooms: 0 });
    expect(await (await harness.webVisitor(relay).dial(code)).loss()).toBe('no-such-room');
  });
});

describe('the pages', () => {
  test('are the same for a right code as for a wrong one', async ({ harness }) => {
    const { relay, code } = await hostedRoom(harness);
    const bo = harness.webVisitor(relay);
    const [front, page] = [await bo.get('/'), await bo.get(`/${code}/`)];
    expect([front.status, page.status]).toEqual([200, 200]);
    expect(front.body).not.toBe(page.body);
    expect(await bo.get('/000-000-000/')).toEqual(page);
    for (const [base, { body }] of [
      ['/', front],
      [`/${code}/`, page],
    ]) {
      const script = /src="\.\/(.*?)"/.exec(body)[1];
      expect(await bo.get(base + script)).toMatchObject({ status: 200 });
    }
  });

  test('give a room one path, whatever is before it', async ({ harness }) => {
    const bo = harness.webVisitor(await harness.relay(WEB));
    for (const path of ['/482-913-057', '/482913057', '/482913057/', '/482.913.057/a/b']) {
      const { headers } = await bo.get(`${path}?k=ab`);
      expect(new URL(headers.location, `https://example.org/play${path}`).href).toBe(
        'https://example.org/play/482-913-057/?k=ab',
      );
    }
  });

  test('hold nothing else of the server', async ({ harness }) => {
    const bo = harness.webVisitor(await harness.relay(WEB));
    for (const path of [
      '/status.json',
      '/healthz',
      '/482-913-05/',
      '/../main/cli.cjs',
      '/assets/%2e%2e/%2e%2e/main/cli.cjs',
      '/482-913-057/../renderer/index.html',
      '/%',
      '/%00',
    ]) {
      expect(await bo.get(path), path).toMatchObject({
        status: 404,
        body: expect.stringContaining('<h1>'),
      });
    }
    for (const path of ['/socket', '/482-913-057/', '/482-913-05/socket']) {
      await expect(bo.open(path), path).rejects.toThrow('403');
    }
  });
});

test.for([
  [['--web-url', 'https://example.org'], 'need --web-port'],
  [[...WEB, '--web-url', 'example.org'], 'Give an http or https URL'],
  [[...WEB, '--web-proxy', 'example.org'], 'Give an IP address or a subnet'],
])('serve refuses %j', async ([flags, sentence], { harness }) => {
  const where = ['--bind', '127.0.0.1', '--port', 0, '--profile', harness.folder()];
  const serve = harness.bot([...where, ...flags], { verb: 'serve' });
  expect(await serve.exit).toMatchObject({ code: 2 });
  expect(serve.stderr).toContain(sentence);
});

test('serve says that its web port is taken, and exits', async ({ harness }) => {
  const { port } = await harness.server();
  const where = ['--bind', '127.0.0.1', '--port', 0, '--profile', harness.folder()];
  const serve = harness.bot([...where, '--web-port', port], { verb: 'serve' });
  await expectSentence(serve, /is taken.*--web-port/);
});
