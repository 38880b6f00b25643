import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { SEATS, anyShots, test } from '../support/harness';

const say = (window, ...lines) => lines.forEach((text) => window.press('say', { text }));
const hears = (window, ...texts) =>
  window.shows({ chat: { lines: texts.map((text) => ({ text })) } });

test('lines keep their place among the shots, from the greeting to a rematch', async ({
  harness,
}) => {
  const [host, guest] = [harness.window(), harness.window()];
  guest.join((await host.host()).port);
  await guest.shows({ state: 'Setup' });
  say(guest, 'Привет 👋');
  await hears(host, 'Привет 👋');
  for (const window of [host, guest]) window.press('ready');
  host.fire('A1');
  await host.shows({ state: 'Waiting' });
  say(host, 'ほら');
  host.press('resign');
  for (const window of [host, guest]) {
    await window.shows({ ending: { verdict: 'verified' } });
    window.press('rematch');
  }
  await guest.shows({ number: 2 });
  say(guest, 'again');

  const places = [
    { id: 1, by: 'opponent', text: 'Привет 👋', match: 1, shots: 0 },
    { id: 2, by: 'me', text: 'ほら', match: 1, shots: 1 },
    { id: 3, by: 'opponent', text: 'again', match: 2, shots: 0 },
  ];
  await host.shows({ chat: { lines: places } });
  await hears(guest, ...places.map(({ text }) => text));
});

test('lines arrive once and in order across cuts and a restart, unreadably', async ({
  harness,
}) => {
  const { host, guest, proxy } = await harness.duel();
  const lines = Array.from({ length: 30 }, (_, index) => `secret number ${index}`);
  say(guest, ...lines.slice(0, 10));
  proxy.cut();
  say(guest, ...lines.slice(10, 20));
  await guest.close();
  proxy.restore();

  const again = harness.window({ directory: guest.directory });
  await again.resume();
  say(again, ...lines.slice(20));
  for (const window of [host, again]) await hears(window, ...lines);
  expect(proxy.carried().includes('secret number')).toBe(false);
});

test('a line that cannot be sent says why, and changes nothing', async ({ harness }) => {
  const { host, guest, proxy } = await harness.duel();
  say(host, '🚢'.repeat(501));
  await host.warns('can have 500 characters');

  proxy.cut();
  const lines = Array.from({ length: 101 }, (_, index) => String(index));
  say(host, ...lines);
  await host.warns('still waiting for the connection');
  proxy.restore();
  await hears(guest, ...host.screen.chat.lines.map(({ text }) => text));

  guest.press('leave');
  await host.shows({ chat: { open: false } });
  say(host, 'bye');
  await host.warns('has left');
});

test('muting keeps their lines from the window until it is undone', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  host.press('prefer', { change: { chat: false } });
  say(host, 'quiet please');
  await hears(guest, 'quiet please');
  say(guest, 'never');
  await host.shows({ chat: { hidden: 1 } });
  expect(JSON.stringify(host.app.view())).not.toContain('never');
  host.press('prefer', { change: { chat: true } });
  await hears(host, 'quiet please', 'never');
});

test.for(SEATS)('as %s, it cleans or skips what a peer says', async (seat, { harness }) => {
  const { window, peer } = await harness.battle(seat);
  for (const text of ['', 'a\u001b[2J\u202Eb\nc', 'x'.repeat(3000)]) peer.send({ chat: { text } });
  peer.fire('J1');
  await hears(window, 'a[2Jb c', 'x'.repeat(500));
  await window.shows({ state: 'Attacking' });
});

test('a game goes on when the disk tears the entry after a line', async ({ harness }) => {
  const { host, guest } = await harness.duel();
  say(guest, 'last words');
  const folder = join(guest.directory, 'series');
  const file = join(folder, readdirSync(folder)[0]);
  await eventually(() => expect(readFileSync(file, 'utf8')).toContain('"acknowledged"'));
  await guest.close();
  writeFileSync(file, readFileSync(file).subarray(0, -20));

  const again = harness.window({ directory: guest.directory });
  await again.resume();
  host.fire('J1');
  again.fire('J1');
  await becomes(() => host.screen, { shots: anyShots(6) });
});

test('a bot prints what it is told', async ({ harness }) => {
  const { bot, port } = await harness.hostingBot();
  const window = harness.window({ name: 'Ada' });
  window.join(port);
  await window.shows({ state: 'Setup' });
  say(window, 'ahoy');
  expect(await bot.event('chat')).toEqual({ event: 'chat', from: 'Ada', text: 'ahoy' });
});
