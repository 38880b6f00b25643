import { describe, expect } from 'vitest';
import { RULES_NAMES } from '../../src/game/rules';
import { formatRoomCode } from '../../src/main/net/address/room-code';
import { DEFAULT_LIMITS, FIXED_LIMITS } from '../../src/main/server/limits';
import { eventually } from '../support/eventually';
import { HAS_LOOPBACK_RANGE } from '../support/platform';
import { listing } from '../support/relay-client';
import { expectSentence } from '../support/server-process';
import { test } from '../support/harness';

const RUDE = 'Sh1t Captain';
const hosting = (server: string, ...flags) => ['--host', '--server', server, ...flags];

async function expectJoinToFail(harness, address: string, sentence: string | RegExp) {
  const window = harness.window();
  window.join(address);
  await window.warns(sentence);
}

describe.concurrent('a player is told', () => {
  test('that the server is full, until a room is free', async ({ harness }) => {
    const relay = await harness.relay(['--max-rooms', 1]);
    const { hold } = await harness.relayClient(relay).room();
    await expectSentence(harness.bot(hosting(relay.address)), 'The server is full');
    hold.stream.end();
    await relay.shows({ rooms: 0 });
    await harness.relayClient(relay).room();
    expect(relay.refusals).toEqual(['server-full']);
  });

  test('that there is no such room, or that its network is guessing too much', async ({
    harness,
  }) => {
    const relay = await harness.relay(['--max-guesses', 1]);
    relay.clock.stop();
    await expectJoinToFail(harness, `${relay.address}/123-456-789`, 'There is no such room');
    const window = harness.window();
    window.join(`${relay.address}/123-456-780`);
    // With the clock stopped nothing is looked up, so newer codes push each of its tries out.
    let [guesser, guesses] = [undefined, 0];
    await eventually(() => {
      if (guesses % (FIXED_LIMITS.burstRequests / 2) === 0) guesser = harness.relayClient(relay);
      guesser.enter(formatRoomCode(guesses++));
      expect(window.notice).toContain('Too many wrong room codes');
    });
  });

  test('that its network has too many connections', async ({ harness }) => {
    const relay = await harness.relay(['--max-connections', 1]);
    const { code } = await harness.relayClient(relay).room();
    await expectJoinToFail(
      harness,
      `${relay.address}/${code}`,
      'too many connections from your network',
    );
  });

  test('that the host is not answering', async ({ harness }) => {
    const relay = await harness.relay();
    const { code, hold } = await harness.relayClient(relay).room();
    const guest = harness.bot(['--join', `${relay.address}/${code}`]);
    await hold.gets('knock');
    relay.clock.skip(FIXED_LIMITS.admitWithinMs);
    await expectSentence(guest, "The room's host is not answering");
  });

  test('that its room was idle', async ({ harness }) => {
    const relay = await harness.relay();
    const { bot } = await harness.botInRoom(relay);
    relay.clock.skip(DEFAULT_LIMITS.idleSeconds * 1000);
    await expectSentence(bot, 'idle for too long');
  });

  test('that the server speaks another version', async ({ harness }) => {
    const relay = await harness.relay();
    const tap = await harness.tap(relay);
    tap.meddler = () => (frame) =>
      Object.entries(frame).map(([kind, body]) => ({
        [kind]: { ...body, versions: { newest: 3, oldest: 2 } },
      }));
    const sentence = /^The server speaks version 1 .* to update\.$/;
    await expectSentence(harness.bot(hosting(tap.address)), sentence);
    await expectJoinToFail(harness, `${tap.address}/123-456-789`, sentence);

    const client = harness.relayClient(relay);
    expect(await client.list({ versions: { newest: 2 } }).refusal()).toBe('VERSION');
    expect(await client.open({ versions: null, code: '?' }).refusal()).toBe('VERSION');
    await client.room({ versions: { newest: 9, oldest: 1 } });
  });

  test('that an offensive name is not listed, though it may play in private', async ({
    harness,
  }) => {
    const relay = await harness.relay();
    const listed = harness.bot(hosting(relay.address, '--name', RUDE, '--public'));
    await expectSentence(listed, 'does not list offensive names');
    await harness.window({ name: RUDE }).hostInRoom(relay);

    const { hold } = await harness.relayClient(relay).room({ state: { listing: listing('Ada') } });
    expect(await hold.send({ state: { listing: listing(RUDE) } }).refusal()).toBe('OFFENSIVE_NAME');
    await relay.shows({ rooms: 1, listed: [] });
  });

  test('that it has dialed a server as a game, a game as a server, or nobody', async ({
    harness,
  }) => {
    const relay = await harness.relay();
    await expectJoinToFail(harness, relay.address, /^That is a server's address/);
    expect(relay.refusals).toEqual(['no-room-code']);
    const game = `127.0.0.1:${(await harness.window().host()).port}`;
    await expectSentence(harness.bot(hosting(game)), 'it is not a Battleship server');
    await expectJoinToFail(harness, `${game}/123-456-789`, 'it is not a Battleship server');
    const nobody = `127.0.0.1:${await harness.closedPort()}`;
    await expectSentence(harness.bot(hosting(nobody)), `No server is running at ${nobody}`);
  });

  test('that a pinned server has another certificate', async ({ harness }) => {
    const relay = await harness.relay();
    const other = relay.invite.replace(/\w{64}$/, 'ab'.repeat(32));
    await expectSentence(harness.bot(hosting(other)), 'is not the server that you expected');
    expect(relay.logged('connected')).toEqual([]);
    await harness.window().hostInRoom({ address: relay.invite });
  });
});

describe.concurrent('the lobby', () => {
  test('lists any name with --no-name-filter', async ({ harness }) => {
    const relay = await harness.relay(['--no-name-filter']);
    await harness.relayClient(relay).room({ state: { listing: listing(RUDE) } });
    await relay.shows({ listed: [{ name: RUDE }] });
  });

  test('lists the newest 100, under any rules', async ({ harness, skip }) => {
    skip(!HAS_LOOPBACK_RANGE);
    const relay = await harness.relay();
    const clients = [2, 3, 4].map((last) => harness.relayClient(relay, `127.0.0.${last}`));
    const codes = [];
    for (let index = 0; index < 102; index++) {
      const rules = RULES_NAMES[index % RULES_NAMES.length];
      const state = { listing: { ...listing('Cassandra'), rules } };
      codes.unshift((await clients[index % 3].room({ state })).code);
    }
    const rooms = await harness.relayClient(relay).list().gets('rooms');
    expect(rooms.map(({ code }) => code)).toEqual(codes.slice(0, 100));
  });

  test('offers a public room until its seat is taken, and no private one', async ({ harness }) => {
    const relay = await harness.relay();
    await harness.relayClient(relay).room();
    const flags = ['--public', '--name', 'Ada', '--rules', 'salvo'];
    const { address, invite } = await harness.botInRoom(relay, flags);
    const window = harness.window();
    window.press('open-join');
    window.press('browse', { server: relay.address });
    const games = [{ name: 'Ada', address, offer: { rules: 'salvo', invite } }];
    await window.shows({ lobby: { status: 'listed', games } });

    window.press('join', { address: invite });
    await window.shows({ state: 'Setup' });
    await relay.shows({ rooms: 2, listed: [] });
    expect(await harness.relayClient(relay).list().gets('rooms')).toEqual([]);
  });
});
