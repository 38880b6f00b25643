import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { eventually } from './support/eventually';
import { HAS_UNIX_FILES } from './support/platform';
import { expectFairGame, expectSentence } from './support/server-process';
import { SEATS, anyShots, test } from './support/harness';

describe.concurrent('a game outlives', () => {
  test('kill -9 of the server, while waiting and in mid-game', async ({ harness }) => {
    const relay = await harness.relay();
    const {
      bot: host,
      address,
      code,
    } = await harness.botInRoom(relay, ['--public', '--delay', 20]);
    await relay.restart();
    await relay.shows({ listed: [{ code }] });
    const guest = harness.bot(['--join', address, '--json', '--delay', 20]);
    await guest.event('shot', 4);
    await relay.restart();
    await expectFairGame(host, guest);

    expect(host.events('room')).toHaveLength(1);
    expect(relay.process.events('connected').length).toBeGreaterThanOrEqual(2);
    const stored = readdirSync(relay.profile, { recursive: true });
    expect(stored).toEqual(['server', join('server', 'identity.json')]);
    if (HAS_UNIX_FILES) {
      expect(statSync(join(relay.profile, stored[1])).mode & 0o777).toBe(0o600);
    }
  });

  test('kill -9 of the host, of the guest, and of all three', async ({ harness }) => {
    const relay = await harness.relay();
    const [host, guest] = SEATS.map(() => ['--profile', harness.folder()]);
    const game = await harness.gameInRoom(relay, { host, guest, delay: 30 });
    for (const seats of [['host'], ['guest'], SEATS]) {
      await Promise.all(seats.map((seat) => game[seat].kill()));
      if (seats === SEATS) await relay.restart();
      await relay.shows(seats.includes('host') ? { rooms: 0, players: 0 } : { players: 1 });
      for (const seat of seats) game[seat] = harness.bot(game[seat].flags);
      await game.guest.event('shot', game.guest.events('shot').length + 3);
    }
    await expectFairGame(game.host, game.guest);
    expect(game.host.events('room')).toMatchObject([{ address: game.address }]);
  });

  test('a path to the server that goes silent', async ({ harness }) => {
    const relay = await harness.relay();
    const proxy = await harness.proxy(relay.port);
    const { host, guest } = await harness.gameInRoom({ address: `127.0.0.1:${proxy.port}` });
    proxy.silence();
    await eventually(() => expect(proxy.refused).toBeGreaterThan(0));
    proxy.restore();
    await expectFairGame(host, guest);
    expect(relay.refusals).toContain('replaced');
  });

  test('a server that lost its key, at a new address', async ({ harness }) => {
    const relay = await harness.relay();
    const game = await harness.gameInRoom(relay, {
      guest: ['--profile', harness.folder()],
      delay: 50,
    });
    rmSync(join(relay.profile, 'server'), { recursive: true });
    await relay.restart();
    const { address, invite } = await game.host.event('room', 2);
    expect(address).not.toBe(game.address);
    // The old ticket was never shown to it.
    expect(relay.refusals).not.toContain('bad-ticket');

    await game.guest.kill();
    await expectFairGame(game.host, harness.bot(game.guest.flags.with(1, invite)));
  });
});

describe.concurrent('a room', () => {
  test('has no seat for a stranger, before or after a restart', async ({ harness }) => {
    const relay = await harness.relay();
    const { bot, address, code } = await harness.botInRoom(relay);
    const guest = harness.window();
    guest.join(address);
    await guest.shows({ state: 'Setup' });
    await expectSentence(harness.bot(['--join', address]), 'That game is full');

    await guest.close();
    await relay.restart();
    await relay.shows({ rooms: 1 });
    await expectSentence(harness.bot(['--join', address]), 'That game is full');
    const stranger = harness.caller(relay);
    for (const pass of [Buffer.alloc(0), Buffer.alloc(32)]) {
      expect(await stranger.enter(code, { pass }).refusal()).toBe('GAME_FULL');
    }
    expect(await stranger.open({ code }).refusal()).toBe('BAD_TICKET');

    const back = harness.window({ directory: guest.directory });
    await back.resume();
    await back.shows({ link: { status: 'connected' } });
    back.press('ready');
    await back.shows({ state: 'Attacking', shots: anyShots(1) });
    expect(bot.events('met')).toHaveLength(1);
  });

  test('opens again to its own ticket alone, on its own server alone', async ({ harness }) => {
    const [relay, elsewhere] = await Promise.all([harness.relay(), harness.relay()]);
    const first = harness.caller(relay);
    const [{ code, ticket }, other] = [await first.room(), await first.room()];
    await relay.restart();

    const host = harness.caller(relay);
    for (const wrong of [other.ticket, ticket.subarray(0, -1), ticket.toReversed(), undefined]) {
      expect(await host.open({ code, ticket: wrong }).refusal()).toBe('BAD_TICKET');
    }
    expect(await harness.caller(elsewhere).open({ code, ticket }).refusal()).toBe('BAD_TICKET');

    const again = await host.room({ code, ticket });
    expect(again).toMatchObject({ code, ticket });
    await harness.caller(relay).room({ code, ticket });
    expect(await again.hold.refusal()).toBe('REPLACED');
    await relay.shows({ rooms: 1, players: 1 });
  });
});

test('a guest whose server is down is told to wait, not to check the address', async ({
  harness,
}) => {
  const relay = await harness.relay();
  const { address } = await harness.botInRoom(relay);
  const guest = harness.window();
  guest.join(address);
  await guest.shows({ state: 'Setup' });
  await relay.close();
  await guest.shows({ link: { error: 'The server is down. Play goes on once it is back.' } });
  await relay.start();
  await guest.shows({ link: { status: 'connected' } });
});
