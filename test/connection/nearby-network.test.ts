import { expect, test } from 'vitest';
import { GOODBYE, announcement } from '../support/dns-packets';
import { eventually } from '../support/eventually';
import { openLan, skipIf, whyNoLan } from '../support/lan';

// The built app on real sockets. All that takes time to show is tested on a simulated clock, in
// src/main/net/discovery/discovery.test.ts.

skipIf(whyNoLan(), 'discovery on a real network');

/** A network that the other computer cannot reach, and that the default route leads to. */
function addDeadEnd(computer) {
  computer.ip('link add wlan0 up type veth peer name nowhere');
  computer.ip('link set nowhere up');
  computer.ip('address add 198.51.100.1/24 dev wlan0');
  computer.ip('route add default dev wlan0');
}

const holdsSockets = (computer, count: number) =>
  eventually(() => expect(computer.udpSockets()).toBe(count));

test('a host is found, told from an impostor, and joined at the address that works', async () => {
  const [here, there] = await openLan();
  addDeadEnd(here);
  const [host, guest, stranger] = await Promise.all([
    here.window('--name', 'Ada'),
    there.window(),
    here.neighbour(),
  ]);
  expect([there.udpSockets(), stranger.heard()]).toEqual([0, []]);

  host.press('host');
  await host.shows({ visibility: 'visible' });
  const { port, addresses, safetyCode } = host.screen().invitation;
  expect(addresses[0].address).toBe(`198.51.100.1:${port}`);
  guest.press('open-join');
  await guest.lists({ name: 'Ada', address: `192.0.2.1:${port}`, offer: { rules: 'classic' } });
  host.press('prefer', { change: { rules: 'salvo' } });
  stranger.send(announcement('Eve', here.address, {}, port));
  await guest.lists({ offer: { rules: 'salvo' } }, { name: 'Eve' });
  const [honest, impostor] = guest.screen().nearby.games;

  guest.press('join', { address: impostor.offer.invite });
  await eventually(() => expect(guest.notice()).toMatch(/certificate|different|invite/));
  expect(host.screen().kind).toBe('hosting');
  guest.press('join', { address: honest.offer.invite });
  await guest.shows({ kind: 'match', rules: { name: 'salvo' }, link: { safetyCode } });
  await stranger.quit();
  await Promise.all([holdsSockets(here, 0), holdsSockets(there, 0)]);
  expect(host.app.stderr + guest.app.stderr).not.toMatch(/Error|\bat \S+:\d/);
});

test('only those that may announce do, and an address works where the port is taken', async () => {
  const [here, there] = await openLan();
  const [squatter, guest, window, flagged] = await Promise.all([
    there.neighbour('alone'),
    there.window(),
    here.window(),
    here.window('--no-discovery'),
    here.bot('--no-discovery'),
    here.bot('--bind', '127.0.0.1'),
  ]);
  const hears = (text: string) =>
    eventually(() => expect(squatter.heard().at(-1)?.text).toContain(text));

  window.press('prefer', { change: { discovery: false } });
  for (const [who, why] of [
    [window, 'off'],
    [flagged, 'disabled'],
  ]) {
    who.press('open-join');
    await who.shows({ nearby: { status: why } });
    expect(here.udpSockets()).toBe(0);
    who.press('cancel');
    who.press('host');
    await who.shows({ visibility: why, invitation: expect.anything() });
  }
  expect([here.udpSockets(), squatter.heard()]).toEqual([0, []]);

  window.press('prefer', { change: { discovery: true } });
  await window.shows({ visibility: 'visible' });
  await window.app.kill('SIGTERM');
  await hears(GOODBYE);

  const bot = await here.bot('--bind', here.address);
  await hears('name=Bot');
  guest.press('open-join');
  await guest.shows({ nearby: { status: 'unavailable' } });
  guest.press('join', { address: `${here.address}:${bot.port}` });
  await guest.shows({ kind: 'match' });
  await holdsSockets(here, 0);
  expect(bot.stderr + guest.app.stderr).not.toMatch(/Error|EADDRINUSE/);
});

test('a race is listed with its racers, and says when it has begun', async () => {
  const [here, there] = await openLan();
  const [host, guest] = await Promise.all([here.window('--name', 'Ada'), there.window()]);
  host.press('open-race');
  host.press('host-race', { where: 'here' });
  guest.press('open-join');
  await guest.lists({ name: 'Ada', race: { racers: 1, names: ['Ada'], round: 0 } });
  host.press('start-round');
  await guest.lists({ race: { round: 1 } });
  guest.press('join', { address: guest.screen().nearby.games[0].offer.invite });
  await guest.shows({ kind: 'race', round: 1 });
});
