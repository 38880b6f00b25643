import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { version } from '../../package.json';
import { DEFAULT_LIMITS } from '../../src/main/server/limits';
import { eventually } from '../support/eventually';
import { HAS_LOOPBACK_RANGE, HAS_SIGNALS } from '../support/platform';
import { listing } from '../support/relay-client';
import { expectFairGame, expectSentence } from '../support/server-process';
import { test } from '../support/harness';

function serve(harness, flags) {
  const where = ['--bind', '127.0.0.1', '--port', 0, '--status-port', 0];
  return harness.bot([...where, '--profile', harness.folder(), ...flags], { verb: 'serve' });
}

describe.concurrent('the status port', () => {
  test('counts players and rooms, and names only those that are listed', async ({ harness }) => {
    const relay = await harness.serverProcess();
    const host = harness.relayClient(relay);
    const secret = await host.room();
    await host.pair(secret, harness.relayClient(relay));
    const name = '<img src=x>\u202e&';
    const { code } = await harness.relayClient(relay).room({ state: { listing: listing(name) } });

    expect(await relay.status()).toEqual({
      version,
      protocol: 1,
      uptimeSeconds: expect.any(Number),
      players: 3,
      rooms: 2,
      maxRooms: DEFAULT_LIMITS.maxRooms,
      listed: [{ name: '<img src=x>&', rules: 'classic', code }],
    });
    const page = await (await relay.get('/')).text();
    expect(page).toContain(code);
    for (const text of [secret.code, '<img']) expect(page).not.toContain(text);
    expect(await (await relay.get('/healthz?probe')).text()).toBe('ok\n');
    expect((await relay.get('/rooms')).status).toBe(404);
    expect((await relay.get('/', { method: 'POST' })).status).toBe(405);
  });

  test('stays on loopback wherever the relay is, unless it is told', async ({ harness, skip }) => {
    skip(!HAS_LOOPBACK_RANGE);
    const answers = async (flags) => {
      const { statusPort } = await serve(harness, ['--json', ...flags]).event('listening');
      const ask = (host) => fetch(`http://${host}:${statusPort}/healthz`);
      const replies = await Promise.allSettled(['127.0.0.1', '127.0.0.2'].map(ask));
      return replies.map(({ status }) => status === 'fulfilled');
    };
    expect(await answers(['--bind', '127.0.0.2'])).toEqual([true, false]);
    expect(await answers(['--status-bind', '127.0.0.2'])).toEqual([false, true]);
  });
});

describe.concurrent('a server', () => {
  test.for([
    { flags: [], stamp: /^\S+Z #\d+ /, after: / after \d+ s$/ },
    { flags: ['--json'], stamp: /"time":"\S+?Z","connection":\d+,/, after: /,"seconds":\d+/ },
  ])('logs each connection, refusal and departure $flags', async (form, { harness }) => {
    const server = serve(harness, form.flags);
    const port = await eventually(() => Number(/127\.0\.0\.1:(\d+)/.exec(server.lines.join())[1]));
    const ip = HAS_LOOPBACK_RANGE ? '127.0.0.9' : '127.0.0.1';
    const client = harness.relayClient({ port }, ip);
    await client.room({ state: { listing: listing('Grace Hopper') } });
    for (const code of ['123-456-789', '123-456-789']) await client.enter(code).refusal();
    client.close();

    const from = `"from":"${ip}"`;
    const wanted = form.flags.length
      ? [
          `{"event":"connected",${from}}`,
          `{"event":"refused",${from},"reason":"no-such-room"}`,
          `{"event":"left",${from}}`,
        ]
      : [`${ip} connected`, `${ip} refused: no-such-room`, `${ip} left`];
    await eventually(() => {
      const log = server.lines.slice(form.flags.length ? 1 : 4);
      expect(log.map((line) => line.replace(form.stamp, '').replace(form.after, ''))).toEqual(
        wanted,
      );
    });
  });

  test('stops on SIGTERM whoever is connected, and its games go on later', async ({
    harness,
    skip,
  }) => {
    skip(!HAS_SIGNALS);
    const relay = await harness.serverProcess();
    const { host, guest } = await harness.gameInRoom(relay);
    const deaf = harness.relayClient(relay);
    const { hold, code } = await deaf.room();
    (await deaf.pair({ hold, code }, harness.relayClient(relay))).near.stream.pause();
    harness.relayClient(relay).enter(code);
    await hold.gets('knock', 2);
    for (const port of [relay.port, relay.statusPort]) {
      const socket = connect(port, '127.0.0.1').on('error', () => undefined);
      harness.keep({ close: () => socket.destroy() });
    }

    expect(await relay.process.kill('SIGTERM')).toEqual({ code: 0, signal: null });
    expect(await hold.refusal()).toBe('STOPPING');
    expect(relay.process.stderr).toBe('');
    expect(relay.process.events('left')).toHaveLength(relay.process.events('connected').length);
    // No time-out had to run out first.
    expect(relay.refusals.filter((reason) => ['idle', 'host-silent'].includes(reason))).toEqual([]);
    await relay.start();
    await expectFairGame(host, guest);
    expect(host.stderr).toContain('The server is shutting down.');
  });

  test('keeps a damaged identity aside, and says what that means', async ({ harness }) => {
    const relay = await harness.serverProcess();
    const { invite } = relay;
    const folder = join(relay.profile, 'server');
    writeFileSync(join(folder, 'identity.json'), '{"format":');
    await relay.restart();
    expect(relay.invite).not.toBe(invite);
    await eventually(() => expect(relay.process.stderr).toMatch(/damaged.*new room addresses/));
    const aside = readdirSync(folder).find((name) => name !== 'identity.json');
    expect(readFileSync(join(folder, aside), 'utf8')).toBe('{"format":');
  });

  test('fails with a sentence if it cannot have its ports or its profile', async ({ harness }) => {
    const { port } = await harness.server();
    const file = join(harness.folder(), 'file');
    writeFileSync(file, '');
    for (const [flags, sentence] of [
      [['--port', port], `^Port ${port} is taken.* --port\\.$`],
      [['--status-port', port], `^Port ${port} is taken.* --status-port\\.$`],
      [['--profile', file], 'cannot be used.* --profile'],
    ]) {
      await expectSentence(serve(harness, flags), sentence);
    }
  });

  test('takes wrong flags for wrong usage', async ({ harness }) => {
    for (const [command, words] of [
      [() => serve(harness, ['--max-rooms', 0]), '--max-rooms'],
      [() => serve(harness, ['--idle-seconds', '1.5']), '--idle-seconds'],
      [() => serve(harness, ['--status-port', 65_536]), '--status-port'],
      [() => serve(harness, ['--status-bind', 'not an address']), '--status-bind'],
      [() => harness.bot(['--host', '--public']), '--public needs --server'],
      [() => harness.bot(['--host', '--server', '127.0.0.1:1/123-456-789']), "a room's address"],
      [() => harness.bot(['--join', '123-456-789']), 'only a room code'],
    ]) {
      const run = command();
      expect(await run.exit).toMatchObject({ code: 2 });
      expect(run.stderr).toContain(words);
      expect(run.stderr).not.toMatch(/^\s+at /m);
    }
  });
});
