import { expect } from 'vitest';
import { eventually } from './support/eventually';
import { test } from './support/harness';

const NAMES = ['Admiral Yi Sun-sin', 'Grace Hopper'];

test('two processes finish one game through a proxy that cuts and then goes silent', async ({
  harness,
}) => {
  // The delay keeps the game from ending between a shot and the fault that follows it.
  const flags = (seat: number) => ['--name', NAMES[seat], '--seed', seat, '--delay', 50];
  const { bot: host, port } = await harness.hostingBot(flags(0));
  const proxy = await harness.proxy(port);
  const guest = harness.bot(['--join', `127.0.0.1:${proxy.port}`, '--json', ...flags(1)]);

  for (const fault of [proxy.cut, proxy.silence]) {
    await guest.event('shot', guest.events('shot').length + 4);
    fault();
    const refused = proxy.refused;
    await eventually(() => expect(proxy.refused).toBeGreaterThan(refused));
    proxy.restore();
  }

  expect(await Promise.all([host.exit, guest.exit])).toMatchObject([{ code: 0 }, { code: 0 }]);
  const [ours, theirs] = [host, guest].map((bot) => bot.events('end')[0]);
  expect([ours, theirs]).toMatchObject(Array(2).fill({ reason: 'sunk', verdict: 'verified' }));
  const swapped = theirs.shots.map(([by, ...shot]) => [by === 'me' ? 'opponent' : 'me', ...shot]);
  expect(ours.shots).toEqual(swapped);
  expect(guest.events('shot')).toHaveLength(ours.shots.length);

  const carried = proxy.carried();
  expect(carried.length).toBeGreaterThan(10_000);
  for (const word of [...NAMES, 'classic', 'LinkService'])
    expect(carried.includes(word)).toBe(false);
});
