import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { eventually } from '../support/eventually';
import { QUICK_KEEP_ALIVE } from '../support/headless-app';
import { HAS_UNIX_FILES } from '../support/platform';
import { expectFairGame } from '../support/server-process';
import { exchangeShots, expectVerifiedEnd, test } from '../support/harness';

describe.concurrent('a game outlives', () => {
  test('kill -9 of the server, while waiting and in mid-game', async ({ harness }) => {
    const relay = await harness.serverProcess();
    const {
      bot: host,
      address,
      code,
    } = await harness.botInRoom(relay, ['--public', '--delay', 10]);
    await relay.restart();
    await relay.shows({ listed: [{ code }] });
    const guest = harness.bot(['--join', address, '--json', '--delay', 10]);
    await guest.event('shot', 4);
    await relay.restart();
    await expectFairGame(host, guest);

    expect(host.events('room')).toHaveLength(1);
    expect(guest.events('shot')).toHaveLength(guest.events('end')[0].shots.length);
    expect(relay.process.events('connected').length).toBeGreaterThanOrEqual(2);
    const stored = readdirSync(relay.profile, { recursive: true });
    expect(stored).toEqual(['server', join('server', 'identity.json')]);
    if (HAS_UNIX_FILES) {
      expect(statSync(join(relay.profile, stored[1])).mode & 0o777).toBe(0o600);
    }
  });

  test('a server that lost its key, at a new address', async ({ harness }) => {
    const relay = await harness.relay();
    const game = await harness.gameInRoom(relay, {
      guest: ['--profile', harness.folder()],
    });
    relay.identity = await createIdentity();
    await relay.restart();
    const { address, invite } = await game.host.event('room', 2);
    expect(address).not.toBe(game.address);
    // The old ticket was never shown to it.
    expect(relay.refusals).not.toContain('bad-ticket');
    await eventually(() => {
      expect(game.host.stderr).toContain(`Send it to your opponent. Invite: ${invite}`);
    });

    await game.guest.kill();
    await expectFairGame(game.host, harness.bot(game.guest.flags.with(1, invite)));
  });
});

test('a game outlives a path to the server that goes silent', async ({ harness }) => {
  const relay = await harness.relay();
  const proxy = await harness.proxy(relay.port);
  const duel = await harness.duelInRoom(proxy, { keepAlive: QUICK_KEEP_ALIVE });
  proxy.silence();
  await eventually(() => expect(proxy.refused).toBeGreaterThan(0));
  proxy.restore();
  // An attempt to open the room again may have gone into the silence, and has to time out first.
  await duel.host.clock.skipUntil(() => expect(relay.refusals).toContain('replaced'));
  await exchangeShots(duel, 'J1');
  await expectVerifiedEnd(duel);
});

describe.concurrent('a room', () => {
  test('has no seat for a stranger, before or after a restart', async ({ harness }) => {
    const relay = await harness.relay();
    const duel = await harness.duelInRoom(relay);
    const { guest, address, code } = duel;
    const expectFull = async () => {
      const window = harness.window();
      window.join(address);
      await window.warns('That game is full');
    };
    await expectFull();

    await guest.close();
    await relay.restart();
    await relay.shows({ rooms: 1 });
    await expectFull();
    const stranger = harness.relayClient(relay);
    for (const pass of [Buffer.alloc(0), Buffer.alloc(32)]) {
      expect(await stranger.enter(code, { pass }).refusal()).toBe('GAME_FULL');
    }
    expect(await stranger.open({ code }).refusal()).toBe('BAD_TICKET');

    const back = harness.window({ directory: guest.directory });
    await back.resume();
    await exchangeShots({ ...duel, guest: back }, 'J1');
  });

  test('opens again to its own ticket alone, on its own server alone', async ({ harness }) => {
    const [relay, elsewhere] = await Promise.all([harness.relay(), harness.relay()]);
    const first = harness.relayClient(relay);
    const [{ code, ticket }, other] = [await first.room(), await first.room()];
    await relay.restart();

    const host = harness.relayClient(relay);
    for (const wrong of [other.ticket, ticket.subarray(0, -1), ticket.toReversed(), undefined]) {
      expect(await host.open({ code, ticket: wrong }).refusal()).toBe('BAD_TICKET');
    }
    expect(await harness.relayClient(elsewhere).open({ code, ticket }).refusal()).toBe(
      'BAD_TICKET',
    );

    const again = await host.room({ code, ticket });
    expect(again).toMatchObject({ code, ticket });
    await harness.relayClient(relay).room({ code, ticket });
    expect(await again.hold.refusal()).toBe('REPLACED');
    await relay.shows({ rooms: 1, players: 1 });
  });
});

test('a guest whose server is down is told to wait, not to check the address', async ({
  harness,
}) => {
  const relay = await harness.relay();
  const { address } = await harness.window().hostInRoom(relay);
  const guest = harness.window();
  guest.join(address);
  await guest.shows({ state: 'Setup' });
  await relay.close();
  await guest.shows({ link: { error: 'The server is down. Play goes on once it is back.' } });
  await relay.start();
  await guest.shows({ link: { status: 'connected' } });
});
