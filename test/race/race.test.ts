import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { formatCell } from '../../src/game/cell';
import { Referee } from '../../src/machine/referee/referee';
import { createIdentity } from '../../src/main/net/tls/certificate';
import { openListener } from '../../src/main/net/link/listener';
import { openRace } from '../../src/main/sessions/open-race';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { DEFAULT_TIMING } from '../../src/main/net/timing';
import { english } from '../support/english';
import { becomes, eventually } from '../support/eventually';
import { fireAt, riggedEnvironment, tapped } from '../support/race';
import { test } from '../support/harness';

const shows = (racer, view: object) => becomes(() => racer.view(), view);

/** A referee on a real port, whose fleet the test knows, and racers who have dialed it. */
async function raceOnPort(
  harness,
  count: number,
  change: (frame, to: number) => unknown = () => undefined,
) {
  const { env, waters } = riggedEnvironment();
  const where = { ports: [0], bind: '127.0.0.1' };
  const listener = harness.keep(
    (await openListener(await createIdentity(), where, DEFAULT_TIMING)).value,
  );
  const referee = harness.keep(new Referee(env, { misses: 40, reloadMs: 20 }));
  referee.listen(tapped(listener.listen, change));

  const racers = [];
  const request = { kind: 'join', address: `127.0.0.1:${listener.port}` } as const;
  while (racers.length < count) {
    const handle = await openRace(
      createSessionDeps(undefined, console.error),
      request,
      `R${racers.length}`,
    );
    racers.push(harness.keep(handle.value).session);
    await shows(racers.at(-1), { state: 'Lobby' });
  }
  racers[0].move({ type: 'start-round' });
  return { racers, port: listener.port, ...waters(1) };
}

test('of eight who fire their last shot together, exactly one wins', async ({ harness }) => {
  const { racers, ships, fleet, port } = await raceOnPort(harness, 8);
  const ninth = harness.window();
  ninth.join(port);
  await ninth.warns('That game is full, or has ended.');

  for (const racer of racers) fireAt(racer, ships.slice(0, -1));
  for (const racer of racers)
    await shows(racer, { state: 'Aiming', reloading: false, shots: { length: 16 } });
  for (const racer of racers)
    expect(racer.move({ type: 'fire', cell: ships.at(-1) }).ok).toBe(true);
  for (const racer of racers) await shows(racer, { ending: { verdict: 'verified', fleet } });

  const views = racers.map((racer) => racer.view());
  const winners = views.filter(({ ending }) => ending.result === 'win');
  expect(winners).toHaveLength(1);
  const { name } = winners[0].racers.find(({ me }) => me);
  for (const view of views) {
    expect(view.ending.winner).toBe(name);
    expect(view.racers.map(({ total }) => total)).toEqual(
      views.map((v) => (v === winners[0] ? 1 : -1)),
    );
  }
});

test("nothing sent to a racer holds a rival's cell or private message", async ({ harness }) => {
  const sent = [[], [], []];
  const { racers, ships, water } = await raceOnPort(
    harness,
    3,
    (frame, to) => void sent[to].push(frame),
  );
  const [ada, bo, cy] = racers;
  await shows(ada, { racers: { length: 3 } });
  for (const text of ['@r1: the secret', 'Good luck']) ada.move({ type: 'say', text });
  expect(english(ada.move({ type: 'say', text: '@R1 another secret' }))).toMatch('no colon');
  fireAt(cy, [water[0], ships[0]]);
  fireAt(bo, water.slice(1, 9));
  await shows(cy, { racers: [{}, { shots: 8 }, { shots: 2 }] });
  fireAt(ada, ships);
  await shows(cy, {
    ending: { winner: 'R0' },
    chat: { lines: [{ from: 'R0', text: 'Good luck' }] },
  });
  await shows(bo, {
    chat: { lines: [{ from: 'R0', to: 'R1', text: 'the secret' }, { to: undefined }] },
  });

  const before = sent[2].slice(
    0,
    sent[2].findIndex(({ message }) => message?.race.type === 'finish'),
  );
  const cells = Array.from(JSON.stringify(before).matchAll(/"cell":(\d+)/g), ([, cell]) =>
    Number(cell),
  );
  expect(cells).toEqual([water[0], ships[0]]);
  expect(JSON.stringify(sent[2])).not.toContain('secret');
  const { racers: standings } = before.findLast(({ message }) => message?.race.type === 'roster')
    .message.race;
  expect(Object.keys(standings[0]).sort().join(' ')).toBe(
    'hits id missesLeft name part presence shots sunk total wins',
  );
});

describe('a lying referee is caught', () => {
  const answers = (from, to) => (race) =>
    race.answer?.result === from && { ...race, answer: { ...race.answer, result: to } };
  const finishes = (change) => (race) => race.type === 'finish' && { ...race, ...change(race) };
  const moved = (ship) => ({ ...ship, salt: '00'.repeat(16) });

  test.for([
    ['false-miss', 2, answers('hit', 'miss')],
    ['false-hit', 1, answers('miss', 'hit')],
    [
      'moved-ship',
      6,
      (race) =>
        race.answer?.ship && { ...race, answer: { ...race.answer, ship: moved(race.answer.ship) } },
    ],
    ['too-many-hits', 14, answers('sunk', 'hit')],
    [
      'illegal-fleet',
      undefined,
      finishes(({ reveal }) => ({ reveal: { ...reveal, ships: reveal.ships.slice(1) } })),
    ],
    [
      'hidden-change',
      undefined,
      finishes(({ reveal }) => ({
        reveal: { ...reveal, cellSalts: reveal.cellSalts.toReversed() },
      })),
    ],
    ['false-winner', undefined, finishes(() => ({ winner: 2 }))],
  ])('%s', async ([kind, number, lie], { harness }) => {
    const { racers, ships, water } = await raceOnPort(harness, 2, (frame, to) => {
      const race = to === 0 && frame.message && lie(frame.message.race);
      return race ? { ...frame, message: { type: 'race', race } } : undefined;
    });
    const cells = [water[0], ...ships];
    fireAt(racers[0], cells);
    await shows(racers[0], {
      state: 'Over',
      ending: { result: 'none', verdict: 'cheated', cheat: { kind } },
    });
    const { shot, text } = english(racers[0].view().ending.cheat);
    expect(shot?.number).toBe(number);
    if (number) expect(text).toContain(`at ${formatCell(cells[number - 1])}`);
  });
});

describe('in the application', () => {
  async function hosted(harness) {
    const host = harness.window({ name: 'Ada' });
    host.press('open-race');
    host.press('host-race', { where: 'here' });
    await host.shows({ kind: 'race', referee: 'here', mayStart: true });
    return { host, port: host.screen.invitation.port };
  }

  test('a race alone opens no port and stores nothing', async ({ harness }) => {
    const taken = await harness.server();
    const window = harness.window({ port: taken.port });
    window.press('open-race');
    window.press('host-race', { where: 'here' });
    await window.warns(`Port ${taken.port} is taken`);
    window.press('host-race', { where: 'alone' });
    await window.shows({ kind: 'race', referee: 'alone', invitation: undefined, chat: undefined });
    window.press('start-round');
    await window.skipTo({ state: 'Aiming' });
    window.press('fire', { cell: 0 });
    await window.shows({ shots: [{ cell: 0 }] });
    expect(await window.app.confirmClose()).toBe(true);
    window.press('leave');
    await window.shows({ kind: 'home', saved: [] });
    expect(readdirSync(window.directory)).not.toContain('series');
  });

  test('a racer comes back after a cut link, and after closing the app', async ({ harness }) => {
    const { host, port } = await hosted(harness);
    const proxy = await harness.proxy(port);
    const guest = harness.window({ name: 'Bo' });
    guest.join(proxy.port);
    await guest.shows({
      kind: 'race',
      referee: 'player',
      mayStart: false,
      misses: 40,
      reloadMs: 1000,
    });
    expect(guest.screen.link.safetyCode).toBe(host.screen.link.safetyCode);
    host.press('start-round');
    await host.clock.runOut(3000);
    await guest.shows({ state: 'Aiming' });

    proxy.cut();
    await host.shows({ racers: [{}, { presence: 'away' }] });
    guest.press('fire', { cell: 7 });
    await guest.shows({ link: { status: 'reconnecting' }, aimed: 7 });
    proxy.restore();
    await guest.shows({ shots: [{ cell: 7 }] });

    await guest.close();
    const again = harness.window({ directory: guest.directory });
    await again.shows({ saved: [{ race: true, shots: 1 }] });
    again.press('resume', { id: again.screen.saved[0].id });
    await again.shows({ state: 'Aiming', shots: [{ cell: 7 }], link: { status: 'connected' } });
    again.press('fire', { cell: 8 });
    await host.shows({ racers: [{}, { name: 'Bo', presence: 'here', shots: 2 }] });

    again.press('leave');
    await host.shows({ racers: [{}, { presence: 'left' }] });
    await eventually(() => expect(readdirSync(join(guest.directory, 'series'))).toEqual([]));
  });

  test('joining again returns to the same seat, or to a new one in a new race', async ({
    harness,
  }) => {
    const flags = ['--race', 3, '--profile', harness.folder()];
    const { bot, port } = await harness.hostingBot(flags);
    const guest = harness.window({ name: 'Bo' });
    const visit = async () => {
      guest.join(port);
      const racers = [{ name: 'Bot' }, { name: 'Bo', me: true, presence: 'here' }];
      await guest.shows({ racers, link: { status: 'connected' } });
      guest.press('pause');
      await guest.shows({ saved: [{ race: true }] });
      return guest.screen.saved[0].id;
    };
    const seat = await visit();
    expect(await visit()).toBe(seat);

    await bot.kill();
    await harness.hostingBot([...flags, '--port', port]);
    expect(await visit()).not.toBe(seat);
  });

  test('everyone is told when the host takes the referee away', async ({ harness }) => {
    const { host, port } = await hosted(harness);
    const guests = [harness.window(), harness.window()];
    for (const guest of guests) guest.join(port);
    await host.shows({ racers: { length: 3 } });
    host.press('start-round');
    const asked = host.app.confirmClose();
    host.press('close', { choice: 'stay' });
    expect(await asked).toBe(false);
    await host.shows({ state: 'Countdown' });
    host.press('leave');
    const link = { status: 'closed', error: 'The referee has ended the race.' };
    for (const guest of guests)
      await guest.shows({ link, ending: { result: 'none', reason: 'left' } });
  });

  test('and when it is killed', async ({ harness }) => {
    const { bot, port } = await harness.hostingBot(['--race', 3]);
    const guest = harness.window();
    guest.join(port);
    await guest.shows({ kind: 'race' });
    await bot.kill();
    await guest.skipTo({ link: { status: 'closed', error: expect.stringContaining('has gone') } });
  });

  test('and when it is killed, and then replaced by another', async ({ harness }) => {
    const profile = ['--race', 3, '--profile', harness.folder()];
    const { bot, port } = await harness.hostingBot(profile);
    const guest = harness.window();
    guest.join(port);
    await guest.shows({ kind: 'race' });
    await bot.kill();
    await guest.shows({
      link: { error: expect.stringContaining('The referee cannot be reached') },
    });
    await harness.hostingBot([...profile, '--port', port]);
    await guest.shows({ link: { status: 'closed', error: expect.stringContaining('has gone') } });
  });
});

describe('bots', () => {
  test('one that is killed comes back to its race', async ({ harness }) => {
    const { bot, address } = await harness.hostingBot([
      '--race',
      2,
      '--reload',
      50,
      '--misses',
      83,
      '--delay',
      60_000,
    ]);
    const flags = ['--join', address, '--json', '--profile', harness.folder()];
    const first = harness.bot(flags);
    await first.event('shot', 5);
    await first.kill();
    const { result, shots, standings } = await harness.bot(flags).event('end');
    expect([result, standings.length, shots[0][1]]).toEqual([
      'win',
      2,
      first.events('shot')[0].cell,
    ]);
    expect((await bot.exit).code).toBe(0);
  });

  test.for([
    [['--race', 9], 'from 1 to 8'],
    [['--race', 2, '--join', '127.0.0.1'], 'cannot be used with'],
    [['--race', 2, '--rules', 'salvo'], 'random classic fleet'],
    [['--race', 2, '--misses', 84], 'from 1 to 83'],
    [['--host', '--misses', 5], 'need --race'],
  ])('%j is wrong usage', async ([flags, cause], { harness }) => {
    const bot = harness.bot([...flags, '--bind', '127.0.0.1']);
    expect([(await bot.exit).code, bot.stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
