import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { eventually } from './support/eventually';
import { expectFairGame, expectSentence } from './support/server-process';
import { test } from './support/harness';

const NAMES = ['Admiral Yi Sun-sin', 'Grace Hopper'];
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

test('two bots play through a room, and nothing is left behind', async ({ harness }) => {
  const relay = await harness.relay();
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
  await host.host();
  host.press('open-room', { server: tap.address, listed: false });
  await host.shows({ invitation: { room: { status: 'open' } } });
  expect(host.preferences.server).toBe(tap.address);
  guest.join(host.screen.invitation.room.address);
  await guest.shows({ state: 'Setup', opponent: { name: NAMES[0] } });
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
    const { host, guest } = await harness.gameInRoom({ address: tap.address }, { delay: 50 });
    const entries = () => tap.seen.filter(({ enter }) => enter).length;

    for (const kind of [...Object.keys(MISCHIEF), 'reorders']) {
      const before = entries();
      mischief = kind;
      await eventually(() => expect(entries(), kind).toBeGreaterThan(before));
      await guest.event('shot', guest.events('shot').length + 2);
    }
    await expectFairGame(host, guest);
  });

  test('with every frame, greetings too, only holds the game up', async ({ harness }) => {
    const tap = await harness.tap(await harness.relay());
    let spoiling = false;
    tap.meddler = () => (frame) =>
      spoiling && frame.data ? [{ data: MISCHIEF.alters(frame.data)[0] }] : [frame];
    const { host, guest } = await harness.gameInRoom({ address: tap.address });

    spoiling = true;
    await eventually(() => expect(tap.seen.filter(({ enter }) => enter).length).toBeGreaterThan(4));
    spoiling = false;
    await expectFairGame(host, guest);
  });

  test('cannot pass another host off as the one in the invite', async ({ harness }) => {
    const tap = await harness.tap(await harness.relay());
    const [friend, impostor] = await Promise.all([harness.botInRoom(tap), harness.botInRoom(tap)]);
    tap.meddler = () => (frame) => [
      frame.enter ? { enter: { ...frame.enter, code: impostor.code } } : frame,
    ];
    await expectSentence(harness.bot(['--join', friend.invite]), 'not the host that you expected');
    expect(impostor.bot.events('met')).toEqual([]);
  });
});
