import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { eventually } from '../support/eventually';
import { expectFairGame } from '../support/server-process';
import { exchangeShots, expectVerifiedEnd, test } from '../support/harness';

const NAMES = ['Admiral Yi Sun-sin', 'Grace Hopper'];
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

test('two bots play through a room, and nothing is left behind', async ({ harness }) => {
  const relay = await harness.serverProcess();
  const { host, guest, address } = await harness.gameInRoom(relay, { delay: 0 });
  expect(address).toMatch(new RegExp(`^${relay.address}/\\d{3}-\\d{3}-\\d{3}$`));
  await expectFairGame(host, guest);

  const { safetyCode } = host.events('listening')[0];
  for (const bot of [host, guest]) expect(bot.events('met')).toMatchObject([{ safetyCode }]);
  await relay.shows({ rooms: 0, players: 0 });
  await relay.process.event('left', 2);
  expect(relay.process.events('connected')).toHaveLength(2);
  expect([host.stderr, guest.stderr, relay.process.stderr, ...relay.refusals].join('')).toBe('');
});

test("an operator sees no name, chat or secret, and only the seat's pass", async ({ harness }) => {
  const tap = await harness.tap(await harness.relay());
  const [host, guest] = NAMES.map((name) => harness.window({ name }));
  guest.join((await host.hostInRoom(tap)).address);
  expect(host.preferences.server).toBe(tap.address);
  await guest.shows({ state: 'Setup', opponent: { name: NAMES[0] } });
  guest.press('ready');
  guest.press('say', { text: 'meet me at dawn' });
  await host.shows({ chat: { lines: [{ text: 'meet me at dawn' }] } });

  const [journal] = readdirSync(join(guest.directory, 'series'));
  const text = readFileSync(join(guest.directory, 'series', journal), 'utf8');
  const [, secret] = /"secret":"(\w+)"/.exec(text);
  const pass = sha256(`battleship.v1.pass ${sha256(`battleship.v1.seat ${secret}`)}`);
  for (const kind of ['enter', 'state']) {
    expect(tap.seen.findLast((frame) => frame[kind])[kind].pass.toString('hex')).toBe(pass);
  }

  const forwarded = Buffer.concat(tap.seen.flatMap(({ data }) => data ?? []));
  const control = JSON.stringify(tap.seen.filter(({ data }) => !data));
  expect(forwarded.length).toBeGreaterThan(3000);
  expect(forwarded.includes(Buffer.from(secret, 'hex'))).toBe(false);
  for (const word of [...NAMES, 'dawn', 'classic', 'LinkService']) {
    expect(forwarded.includes(word) || control.includes(word), word).toBe(false);
  }
});

/** Each takes the data of one frame, and gives what is sent on. */
const MISCHIEF = {
  alters: (data) => [Buffer.concat([data.subarray(0, -1), Buffer.from([data.at(-1) ^ 1])])],
  drops: () => [],
  'cuts short': (data) => [data.subarray(0, data.length >> 1)],
  repeats: (data) => [data, data],
};

/** TLS notices that bytes are missing only when more follow, which a ping sees to. */
const FREQUENT_PINGS = { ...DEFAULT_TIMING.keepAlive, everyMs: 100 };

describe.concurrent('a relay that meddles', () => {
  test('gets nobody accused, and the game ends once it stops', async ({ harness }) => {
    const tap = await harness.tap(await harness.relay());
    let mischief;
    tap.meddler = () => {
      let held;
      return (frame) => {
        if (!frame.data) return [frame];
        const [now, late] = [mischief, held];
        [mischief, held] = [undefined, now === 'reorders' ? frame : undefined];
        if (held) return [];
        const sent = now ? MISCHIEF[now](frame.data).map((data) => ({ data })) : [frame];
        return late ? [...sent, late] : sent;
      };
    };
    const duel = await harness.duelInRoom(tap, { keepAlive: FREQUENT_PINGS });
    const entries = () => tap.seen.filter(({ enter }) => enter).length;

    for (const [index, kind] of [...Object.keys(MISCHIEF), 'reorders'].entries()) {
      const before = entries();
      mischief = kind;
      await exchangeShots(duel, `J${index + 1}`);
      expect(entries(), kind).toBeGreaterThan(before);
    }
    await expectVerifiedEnd(duel);
  });

  test('with every frame, greetings too, only holds the game up', async ({ harness }) => {
    const tap = await harness.tap(await harness.relay());
    let spoiling = false;
    tap.meddler = () => (frame) =>
      spoiling && frame.data ? [{ data: MISCHIEF.alters(frame.data)[0] }] : [frame];
    const duel = await harness.duelInRoom(tap);

    spoiling = true;
    const exchanged = exchangeShots(duel, 'J1');
    await eventually(() => expect(tap.seen.filter(({ enter }) => enter).length).toBeGreaterThan(4));
    spoiling = false;
    await exchanged;
    await expectVerifiedEnd(duel);
  });

  test('cannot pass another host off as the one in the invite', async ({ harness }) => {
    const tap = await harness.tap(await harness.relay());
    const [friend, impostor, guest] = [harness.window(), harness.window(), harness.window()];
    const [{ invite }, { code }] = [await friend.hostInRoom(tap), await impostor.hostInRoom(tap)];
    tap.meddler = () => (frame) => [frame.enter ? { enter: { ...frame.enter, code } } : frame];
    guest.join(invite);
    await guest.warns('not the host that you expected');
    expect(impostor.screen.kind).toBe('hosting');
  });
});
