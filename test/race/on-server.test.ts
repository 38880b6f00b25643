import { expect } from 'vitest';
import { HAS_SIGNALS } from '../support/platform';
import { expectSentence } from '../support/server-process';
import { test } from '../support/harness';

const QUICK = ['--reload', 20, '--misses', 83];

test('one server runs several races at once, beside a relayed match', async ({ harness }) => {
  const relay = await harness.relay();
  const sizes = [2, 2];
  const hosts = await Promise.all(
    sizes.map((size, race) =>
      harness.botInRoom(relay, ['--race', size, '--name', `H${race}`, ...QUICK]),
    ),
  );
  await harness.window().hostInRoom(relay);
  await relay.shows({ rooms: 3, listed: [] });

  const races = hosts.map(({ bot, address }, race) => [
    bot,
    ...Array.from({ length: sizes[race] - 1 }, () =>
      harness.bot(['--join', address, '--json', '--name', `G${race}`]),
    ),
  ]);
  for (const [race, bots] of races.entries()) {
    for (const bot of bots) expect([(await bot.exit).code, bot.stderr]).toEqual([0, '']);
    const ends = bots.map((bot) => bot.events('end')[0]);
    expect(ends.filter(({ result }) => result === 'win')).toHaveLength(1);
    expect(ends.map(({ verdict }) => verdict)).toEqual(bots.map(() => 'verified'));
    expect(ends[0].standings.map(({ name }) => name[1])).toEqual(bots.map(() => String(race)));
  }
  await relay.shows({ rooms: 1, players: 1 });
});

test('a listed race is joined from the lobby, and outlasts its first host', async ({ harness }) => {
  const relay = await harness.relay();
  const [ada, bo] = [harness.window({ name: 'Ada' }), harness.window({ name: 'Bo' })];
  ada.press('open-race');
  ada.press('host-race', { where: 'server', server: relay.address, listed: true });
  await ada.shows({ kind: 'race', referee: 'server', mayStart: true });
  expect(ada.preferences.server).toBe(relay.address);

  bo.press('open-join');
  bo.press('browse', { server: relay.address });
  await bo.shows({
    lobby: {
      games: [{ name: 'Ada', offer: { rules: 'race', invite: ada.screen.invitation.invite } }],
    },
  });
  bo.press('join', { address: bo.screen.lobby.games[0].offer.invite });
  await bo.shows({ kind: 'race', mayStart: false });

  await ada.shows({ racers: [{ name: 'Ada' }, { name: 'Bo' }] });
  expect(await ada.app.confirmClose()).toBe(true);
  ada.press('leave');
  await bo.shows({ mayStart: true, racers: [{ name: 'Bo' }] });
  await relay.shows({ listed: [{ name: 'Bo', rules: 'race' }] });

  // The race would not outlast its last racer, who is therefore asked.
  const mayClose = bo.app.confirmClose();
  bo.press('close', { choice: 'stay' });
  expect(await mayClose).toBe(false);
});

test('a lobby shows who races, a racer comes back, and the host sends them away', async ({
  harness,
}) => {
  const relay = await harness.relay();
  const [ada, bo, cy] = ['Ada', 'fuck', 'Cy'].map((name) => harness.window({ name }));
  ada.press('open-race');
  ada.press('host-race', { where: 'server', server: relay.address, listed: true });
  await ada.shows({ kind: 'race' });
  const { invite } = ada.screen.invitation;
  const lists = (race) => {
    cy.press('browse', { server: relay.address });
    return cy.shows({ lobby: { games: [{ race }] } });
  };
  cy.press('open-race');
  cy.press('open-join');
  await lists({ racers: 1, names: ['Ada'], round: 0 });

  bo.join(invite);
  await ada.shows({ racers: { length: 2 } });
  ada.press('start-round');
  await bo.shows({ round: 1 });
  await lists({ racers: 2, names: ['Ada'], round: 1 });

  bo.press('leave');
  await ada.shows({ racers: [{}, { presence: 'left' }] });
  await bo.close();
  const again = harness.window({ directory: bo.directory, name: 'fuck' });
  again.join(invite);
  await again.shows({ racers: [{}, { id: 2, me: true }] });
  await ada.shows({ racers: [{}, { presence: 'here' }] });

  ada.press('send-racer-away', { id: 2 });
  await again.shows({
    link: { status: 'closed', error: 'The host sent you away from this game.' },
  });
  again.press('leave');
  again.join(invite);
  await again.warns('The host sent you away');
});

test.for([
  ['SIGTERM', 'The referee has ended the race.'],
  ['SIGKILL', 'The referee has gone, or no longer has your seat.'],
])('racers are told when their server ends on %s', async ([signal, error], { harness, skip }) => {
  skip(signal === 'SIGTERM' && !HAS_SIGNALS);
  const relay = await harness.serverProcess();
  const { bot, address } = await harness.botInRoom(relay, ['--race', 2, '--delay', 60_000]);
  const window = harness.window();
  window.join(address);
  await window.shows({ state: 'Countdown' });
  await relay.process.kill(signal);
  await relay.start();
  await window.shows({ link: { status: 'closed', error } });
  await expectSentence(bot, error);
});

test('an address that has spent its guesses still returns to its seat', async ({ harness }) => {
  const relay = await harness.relay(['--max-guesses', 1]);
  const { address, code } = await harness.botInRoom(relay, ['--race', 3]);
  const window = harness.window();
  window.join(address);
  await window.shows({ kind: 'race' });
  window.press('pause');
  await window.shows({ saved: [{ race: true }] });

  const stranger = harness.relayClient(relay);
  relay.clock.stop();
  expect(await stranger.enter('000-000-001').refusal()).toBe('NO_SUCH_ROOM');
  const held = stranger.enter(code, { pass: Buffer.alloc(32) });
  window.press('resume', { id: window.screen.saved[0].id });
  await window.shows({ kind: 'race', link: { status: 'connected' } });
  expect(held.frames).toEqual([]);
});

test('a killed bot returns to the race that it opened, unless that is gone', async ({
  harness,
}) => {
  const relay = await harness.relay();
  const flags = ['--race', 2, '--profile', harness.folder()];
  const first = await harness.botInRoom(relay, flags);
  await first.bot.kill();
  const second = await harness.botInRoom(relay, flags);
  expect([second.address, (await second.bot.event('race')).name]).toEqual([first.address, 'Bot']);

  await second.bot.kill();
  await relay.restart();
  expect((await harness.botInRoom(relay, flags)).address).not.toBe(first.address);
});

test('a race is refused with its reason, and a bad address is not remembered', async ({
  harness,
}) => {
  const relay = await harness.relay(['--max-races', 1]);
  const order = (...flags) => harness.bot(['--race', 2, '--server', relay.address, ...flags]);
  await expectSentence(order('--public', '--name', 'fuck'), 'offensive names');
  await harness.botInRoom(relay, ['--race', 2]);
  await expectSentence(order(), 'The server is not taking more races');

  const window = harness.window();
  window.press('open-race');
  window.press('host-race', { where: 'server', server: '' });
  await window.warns('no server address');
  expect(window.app.view().notice.about).toBe('server');
  window.press('host-race', { where: 'server', server: `127.0.0.1:${await harness.closedPort()}` });
  await window.warns('No server is running');
  expect([window.screen, window.preferences.server]).toEqual([
    { kind: 'race-menu', opening: false },
    '',
  ]);
});

test('opening a race on a silent server can be cancelled, and the app goes on', async ({
  harness,
}) => {
  const silent = await harness.server();
  const window = harness.window();
  window.press('open-race');
  window.press('host-race', { where: 'server', server: `127.0.0.1:${silent.port}` });
  await expect.poll(() => silent.sockets.size).toBe(1);
  window.press('cancel');
  window.press('host-race', { where: 'alone' });
  await window.shows({ kind: 'race', referee: 'alone' });
  expect(window.notice).toBeUndefined();
});
