import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect } from 'vitest';
import type { BotProcess } from '../support/bot-process';
import { eventually } from '../support/eventually';
import { SEATS, test } from '../support/harness';
import {
  MELEE_FIXTURE,
  expectSameEnd,
  joinMember,
  openMember,
  roomOf,
} from '../support/melee-members';
import { RELEASES, releasedCli } from '../support/releases';
import { ServerProcess, expectFairGame } from '../support/server-process';

const BUILD_TIMEOUT_MS = 600_000;

const LISTEN = ['--bind', '127.0.0.1', '--port', 0];
/** With 83 misses allowed nobody can be put out, so the round has a winner. */
const RACE_OF_TWO = ['--race', 2, '--reload', 20, '--misses', 83];
/** Slow enough that a game is still far from its end when the bot is killed. */
const SLOWLY = ['--delay', 250];
const NEVER_FIRE = ['--delay', 3_600_000];

const BOTH_WAYS = [
  ['released', 'current'],
  ['current', 'released'],
];

const addressOf = async (host: BotProcess) => `127.0.0.1:${(await host.event('listening')).port}`;

const shotsOf = (bot: BotProcess) =>
  bot.events('shot').map(({ by, cell, result }) => [by, cell, result]);

async function expectFairRace(...racers: BotProcess[]) {
  for (const racer of racers) expect(await racer.exit, racer.stderr).toMatchObject({ code: 0 });
  const ends = racers.map((racer) => racer.events('end').at(-1));
  expect(ends.map(({ verdict }) => verdict)).toEqual(['verified', 'verified']);
  expect(ends.map(({ result }) => result).sort()).toEqual(['lose', 'win']);
  expect(ends[0].standings).toEqual(ends[1].standings);
}

async function killInMidGame(bot: BotProcess) {
  await bot.event('shot', 4);
  await bot.kill();
  expect(bot.events('end')).toEqual([]);
}

/** A bot that had started afresh would also finish, but not with the killed bot's shots. */
function expectSameGame(killed: BotProcess, resumed: BotProcess) {
  const before = shotsOf(killed);
  expect(resumed.events('end').at(-1).shots.slice(0, before.length)).toEqual(before);
  expect(resumed.stderr).toBe('');
}

describe.for(RELEASES)('with the release %s', (commit) => {
  /** Each build's command. The current one is what a process runs by default. */
  const cli = { released: '', current: undefined };

  beforeAll(() => {
    cli.released = releasedCli(commit);
  }, BUILD_TIMEOUT_MS);

  const it = test.extend({
    bot: ({ harness }, use) =>
      use((build, ...flags) => harness.bot(['--json', ...flags], { cli: cli[build] })),
    serve: ({ harness }, use) =>
      use((build) => {
        const flags = build === 'current' ? ['--web-port', 0] : [];
        return harness.keep(new ServerProcess(flags, harness.folder(), cli[build])).start();
      }),
  });

  it.for(BOTH_WAYS)('a %s host plays a %s guest', async ([hosts, joins], { bot }) => {
    const host = bot(hosts, '--host', ...LISTEN);
    await expectFairGame(host, bot(joins, '--join', await addressOf(host)));
  });

  it.for(BOTH_WAYS.flatMap((seats) => seats.map((server) => [...seats, server])))(
    'a %s host plays a %s guest through a %s server',
    async ([hosts, joins, serves], { bot, serve }) => {
      const server = await serve(serves);
      const host = bot(hosts, '--host', '--server', server.address);
      const { invite } = await host.event('room');
      await expectFairGame(host, bot(joins, '--join', invite));
    },
  );

  it.for(BOTH_WAYS)('a %s bot referees a %s racer', async ([referees, joins], { bot }) => {
    const referee = bot(referees, ...RACE_OF_TWO, ...LISTEN);
    await expectFairRace(referee, bot(joins, '--join', await addressOf(referee)));
  });

  it.for(BOTH_WAYS)(
    'a %s server referees the race that a %s bot opens',
    async ([serves, opens], { bot, serve }) => {
      const server = await serve(serves);
      const opener = bot(opens, ...RACE_OF_TWO, '--server', server.address);
      const { invite } = await opener.event('room');
      await expectFairRace(opener, bot(serves, '--join', invite));
    },
  );

  it('a released racer is told that it was sent away', async ({ bot, harness }) => {
    const host = harness.window();
    host.press('open-race');
    host.press('host-race', { where: 'here' });
    await host.shows({ kind: 'race' });
    const racer = bot('released', '--join', host.screen.invitation.invite);
    await racer.event('race');
    host.press('send-racer-away', { id: 2 });
    await racer.exit;
    expect(racer.stderr).toContain('The host sent you away');
  });

  it.for(SEATS)('the journal of a released %s resumes', async (seat, { bot, harness }) => {
    const profile = ['--profile', harness.folder()];
    const extra = { host: [], guest: [], [seat]: [...profile, ...SLOWLY] };
    const flags = { host: ['--host', ...LISTEN], guest: [] };
    const host = bot('released', ...flags.host, ...extra.host);
    flags.guest = ['--join', await addressOf(host)];
    const bots = { host, guest: bot('released', ...flags.guest, ...extra.guest) };

    const killed = bots[seat];
    await killInMidGame(killed);
    bots[seat] = bot('current', ...flags[seat], ...profile);

    await expectFairGame(bots.host, bots.guest);
    expectSameGame(killed, bots[seat]);
  });

  it('the journal of a released racer resumes', async ({ bot, harness }) => {
    const referee = bot('released', ...RACE_OF_TWO, ...LISTEN, ...NEVER_FIRE);
    const flags = ['--join', await addressOf(referee), '--profile', harness.folder()];
    const killed = bot('released', ...flags, ...SLOWLY);

    await killInMidGame(killed);
    const resumed = bot('current', ...flags);

    await expectFairRace(referee, resumed);
    expectSameGame(killed, resumed);
  });

  it('a released guest who dials a melee is told to update', async ({ bot, harness }) => {
    const ada = await openMember(harness, 'Ada');
    const guest = bot('released', '--join', ada.invitation.invite);
    expect(await guest.exit).toMatchObject({ code: 1 });
    expect(guest.stderr).toMatch(/"melee".*needs to update/);
    await ada.sees('Ada');
  });

  it('a melee is listed on a released server, and played through it', async ({
    serve,
    harness,
  }) => {
    const server = await serve('released');
    const [ada, window] = [await openMember(harness, 'Ada'), harness.window()];
    ada.handle.openRoom(server.address, true);
    const { invite } = await roomOf(ada);
    window.press('open-join');
    window.press('browse', { server: server.address });
    await window.shows({ lobby: { games: [{ offer: { rules: 'melee', invite } }] } });

    const others = [
      await joinMember(harness, 'Bo', invite),
      await joinMember(harness, 'Cy', invite),
    ];
    for (const member of [ada, ...others]) member.play();
    await expectSameEnd(ada, ...others);
  });

  it("a release sets a melee's journal aside unharmed", async ({ bot, harness }) => {
    const profile = harness.folder();
    const series = join(profile, 'series');
    cpSync(MELEE_FIXTURE, series, { recursive: true });
    const contents = () =>
      readdirSync(series).map((name) => readFileSync(join(series, name), 'utf8'));
    const before = contents();

    const host = bot('released', '--host', ...LISTEN, '--profile', profile);
    await eventually(() => expect(host.stderr).toMatch(/newer/));
    expect(readdirSync(series)).toContainEqual(expect.stringMatching(/\.journal\.newer-1$/));
    expect(contents()).toEqual(before);
  });

  it('a released record is reviewed', async ({ bot, harness }) => {
    const host = bot('released', '--host', ...LISTEN, '--profile', harness.folder());
    await expectFairGame(host, bot('released', '--join', await addressOf(host)));
    const { record, result, shots } = host.events('end').at(-1);

    const review = harness.bot([record, '--json'], { verb: 'review' });
    expect(await review.exit, review.stderr).toMatchObject({ code: 0 });
    const shotsBy = (player: string) =>
      shots.filter(([by]) => by === player).map(([, cell, result]) => ({ cell, result }));
    expect(JSON.parse(review.lines[0])).toMatchObject({
      verdict: 'verified',
      result,
      me: { shots: shotsBy('me') },
      opponent: { shots: shotsBy('opponent') },
    });
  });
});
