import { hostname } from 'node:os';
import { beforeEach, expect, test } from 'vitest';
import { MAX_GAMES_PER_SOURCE } from '../src/main/net/discovery/found-games';
import { announcement, questions } from './support/dns-packets';
import { eventually } from './support/eventually';
import { openLan, whyNoLan } from './support/lan';
import { IS_LINUX } from './support/platform';

const obstacle = whyNoLan();
const required = process.env.CI && IS_LINUX && process.getuid() === 0;
if (obstacle && !required) console.warn(`Skipping discovery on a real network: ${obstacle}.`);

beforeEach(({ skip }) => {
  if (obstacle && required) throw new Error(`CI must test discovery, but ${obstacle}.`);
  if (obstacle) skip(obstacle);
});

/** A network that the other computer cannot reach, and that the default route leads to. */
function addDeadEnd(computer) {
  computer.ip('link add wlan0 up type veth peer name nowhere');
  computer.ip('link set nowhere up');
  computer.ip('address add 198.51.100.1/24 dev wlan0');
  computer.ip('route add default dev wlan0');
}

test('a host is found, followed, withdrawn, and joined at the address that works', async () => {
  const [here, there] = await openLan();
  addDeadEnd(here);
  const [host, guest] = await Promise.all([here.window('--name', 'Ada'), there.window()]);
  guest.press('open-join');
  await guest.shows({ nearby: { status: 'looked', games: [] } });

  host.press('host');
  await host.shows({ visibility: 'visible' });
  const { port, addresses, safetyCode } = host.screen().invitation;
  expect(addresses[0].address).toBe(`198.51.100.1:${port}`);
  await guest.lists({ name: 'Ada', address: `192.0.2.1:${port}`, offer: { rules: 'classic' } });
  host.press('prefer', { change: { rules: 'salvo' } });
  await guest.lists({ offer: { rules: 'salvo' } });

  const neighbour = await there.neighbour();
  host.press('cancel');
  await guest.lists();
  const goodbye = '_tcp\x05local\x00\x00\x0c\x00\x01\x00\x00\x00\x00';
  const sent = neighbour
    .heard()
    .map(({ text }) => text)
    .join();
  expect(sent).toContain(goodbye);
  expect(sent).not.toContain(`${String.fromCharCode(hostname().length)}${hostname()}`);
  await neighbour.quit();

  host.press('host');
  await guest.lists({ name: 'Ada' });
  guest.press('join', { address: guest.screen().nearby.games[0].offer.invite });
  await guest.shows({ kind: 'match', rules: { name: 'salvo' }, link: { safetyCode } });
  await eventually(() => expect([here.udpSockets(), there.udpSockets()]).toEqual([0, 0]));
});

test('namesakes all appear, and go when they are joined or killed', async () => {
  const [here, there] = await openLan();
  addDeadEnd(here);
  const [joined, killed, , guest] = await Promise.all([
    here.bot('--bind', here.address),
    there.bot(),
    here.bot('--bind', '198.51.100.1', '--name', 'Elsewhere'),
    there.window(),
  ]);
  guest.press('open-join');
  await guest.lists({ name: 'Bot' }, { name: 'Bot 2' });
  const at = `${here.address}:${joined.port}`;
  const { offer } = guest.screen().nearby.games.find(({ address }) => address === at);

  const other = await there.window();
  other.press('open-join');
  other.press('join', { address: offer.invite });
  await joined.event('met');
  await guest.lists({ address: `${there.address}:${killed.port}` });
  await killed.kill();
  await guest.lists();
});

test('hostile packets are dropped, cleaned or capped, and a false fingerprint is refused', async () => {
  const [here, there] = await openLan();
  const [bot, guest, stranger] = await Promise.all([
    here.bot('--no-discovery'),
    there.window(),
    here.neighbour(),
  ]);
  guest.press('open-join');
  await eventually(() => expect(stranger.heard()).not.toEqual([]));

  const whole = announcement('cut', here.address);
  for (let size = 1; size < whole.indexOf('fp='); size += 7) stranger.send(whole.subarray(0, size));
  stranger.send(Buffer.from('000084000000000100000000c00c', 'hex'));
  stranger.send(announcement('loopback', '127.0.0.1'));
  stranger.send(announcement('unpinned', here.address, { fp: '' }));
  stranger.send(announcement('liar', here.address, { name: '\u202eEve\x1b' }, bot.port));
  stranger.send(announcement('later', here.address, { proto: 2 }));
  await guest.lists({ name: 'Eve' }, { name: 'later' });
  const [liar, later] = guest.screen().nearby.games;
  expect(later.offer).toBeUndefined();

  for (let n = 0; n < 100; n++) stranger.send(announcement(`flood${n}`, here.address));
  await guest.lists(...Array(MAX_GAMES_PER_SOURCE).fill({}));
  guest.press('join', { address: liar.offer.invite });
  await eventually(() => expect(guest.notice()).toMatch(/certificate|different|invite/));
  expect(bot.events('met')).toEqual([]);
  expect(guest.app.stderr).not.toMatch(/Error|\bat \S+:\d/);
});

test('a packet of questions is not answered once for each', async () => {
  const [here, there] = await openLan();
  const stranger = await there.neighbour();
  const host = await here.window();
  host.press('host');
  await host.shows({ visibility: 'visible' });
  const answers = () => stranger.heard().filter(({ from }) => from === here.address);
  stranger.send(questions(50));
  await eventually(() => expect(answers().length).toBeGreaterThan(5));

  // Closing the app says goodbye, which arrives after every answer.
  await host.app.kill('SIGTERM');
  await eventually(() => expect(answers().at(-1).text).toContain('\x0c\x00\x01\x00\x00\x00\x00'));
  expect(answers().length).toBeLessThan(25);
});

test('where multicast is blocked, nothing is found and an address still works', async () => {
  const [here, there] = await openLan({ multicast: false });
  const [bot, guest] = await Promise.all([here.bot(), there.window()]);
  guest.press('open-join');
  await guest.shows({ nearby: { status: 'looked', games: [] } });
  guest.press('join', { address: `${here.address}:${bot.port}` });
  await guest.shows({ kind: 'match' });
  expect(bot.stderr).toBe('');
});

test('a taken port is reported quietly, and used once it is free', async () => {
  const [here, there] = await openLan();
  const [, squatter] = await Promise.all([here.neighbour('alone'), there.neighbour('alone')]);
  const [bot, window] = await Promise.all([here.bot(), there.window()]);
  window.press('open-join');
  await window.shows({ nearby: { status: 'unavailable' } });
  window.press('join', { address: `${here.address}:${bot.port}` });
  await window.shows({ kind: 'match' });

  window.press('leave');
  window.press('host');
  await window.shows({ visibility: 'unavailable' });
  await squatter.quit();
  await window.shows({ visibility: 'visible' });
  expect(bot.stderr + window.app.stderr).not.toMatch(/Error|EADDRINUSE/);
});

test('nothing is sent and no socket is open when it is off, or on other screens', async () => {
  const [here, there] = await openLan();
  const neighbour = await there.neighbour();
  const [window, flagged] = await Promise.all([
    here.window(),
    here.window('--no-discovery'),
    here.bot('--no-discovery'),
    here.bot('--bind', '127.0.0.1'),
  ]);
  const visit = async (who, intent, screen, exit) => {
    who.press(intent);
    await who.shows(screen);
    expect(here.udpSockets()).toBe(0);
    who.press(exit);
  };
  await visit(window, 'open-history', { kind: 'history' }, 'back');
  await visit(window, 'play-computer', { kind: 'match' }, 'leave');
  window.press('prefer', { change: { discovery: false } });
  for (const [who, why] of [
    [window, 'off'],
    [flagged, 'disabled'],
  ]) {
    await visit(who, 'open-join', { nearby: { status: why } }, 'cancel');
    await visit(who, 'host', { visibility: why, invitation: expect.anything() }, 'cancel');
  }
  expect(neighbour.heard()).toEqual([]);

  window.press('open-join');
  window.press('prefer', { change: { discovery: true } });
  await eventually(() => expect(neighbour.heard()).toMatchObject([{ from: here.address }]));
  expect(here.udpSockets()).toBe(1);
  window.press('prefer', { change: { discovery: false } });
  await eventually(() => expect(here.udpSockets()).toBe(0));
});
