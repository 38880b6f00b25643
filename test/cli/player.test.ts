import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { test } from '../support/harness';
import { HAS_SIGNALS } from '../support/platform';
import { playerProgram, STARTER } from '../support/player-programs';

const FLEET = 'A1h C3v J6h E9v G1h';
const LOOPBACK = ['--bind', '127.0.0.1', '--json'];
const CRASHES = 'if (request.shots?.length === 2) process.exit(3)';

/** Otherwise the starter would pass without flushing. */
const BUFFERED = { PYTHONUNBUFFERED: '' };

async function arena(harness, ...flags) {
  const run = harness.bot([...flags, '--json'], { verb: 'arena', env: BUFFERED });
  expect({ ...(await run.exit), stderr: run.stderr }).toMatchObject({ code: 0, stderr: '' });
  return JSON.parse(run.lines[0]);
}

describe.concurrent('arena --player', () => {
  test.for(['classic', 'streak', 'salvo', 'russian'])(
    'the starter hides and aims under %s rules',
    async (rules, { harness }) => {
      const flags = [
        '--player',
        STARTER,
        '--rules',
        rules,
        '--vs',
        'easy',
        '--games',
        6,
        '--learn',
      ];
      const { wins, winRate, results, ...rest } = await arena(harness, ...flags);
      expect(rest).toMatchObject({ player: STARTER, vs: 'easy', rules, games: 6 });
      expect(results.filter((result) => result === 'win')).toHaveLength(wins);
      expect(winRate).toBe(wins / 6);
    },
  );

  test('reveals each fleet only with --learn, and only after its game', async ({ harness }) => {
    const [learner, stranger] = [playerProgram(harness.folder()), playerProgram(harness.folder())];
    const flags = ['--games', 2, '--seed', 1];
    const { shots } = await arena(harness, '--player', learner.command, ...flags, '--learn');
    expect(
      learner.requests().map(({ type, opponentFleet }) => opponentFleet?.length ?? type),
    ).toEqual(['start', ...shots.flatMap((count) => [...Array(count).fill('aim'), 5])]);
    const first = await arena(harness, '--player', stranger.command, ...flags);
    expect([first.shots, first.mean]).toEqual([undefined, (shots[0] + shots[1]) / 2]);
    expect(JSON.stringify(stranger.requests())).not.toContain('opponent');
  });

  // A socket shows that a process has gone even where nobody reaps it.
  test.skipIf(!HAS_SIGNALS).for(['SIGINT', 'SIGTERM', 'SIGKILL'])(
    "takes the program's own children with it on %s",
    async (signal, { harness }) => {
      const server = createServer();
      const { port } = await harness.server(server);
      const child = `process.on('SIGTERM', () => 0); require('net').connect(${port}, '127.0.0.1')`;
      const { command } = playerProgram(
        harness.folder(),
        `return require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(child)}])`,
      );
      const run = harness.bot(['--player', command, '--games', 1, '--player-timeout', 60_000], {
        verb: 'arena',
      });
      const [socket] = await once(server, 'connection');
      const closed = once(socket.resume(), 'close');
      expect(await run.kill(signal)).toMatchObject({ signal });
      await closed;
    },
  );
});

describe.concurrent('bot --player', () => {
  test('the starter hosts a series, in which another program learns its fleet', async ({
    harness,
  }) => {
    const program = playerProgram(harness.folder());
    const flags = ['--games', 2, '--rules', 'salvo'];
    const { bot: host, address } = await harness.hostingBot([...flags, '--player', STARTER]);
    const guest = harness.bot([
      '--join',
      address,
      '--games',
      2,
      '--player',
      program.command,
      ...LOOPBACK,
    ]);
    for (const bot of [host, guest]) {
      expect({ ...(await bot.exit), stderr: bot.stderr }).toMatchObject({ code: 0, stderr: '' });
      expect(bot.events('end')).toMatchObject(
        Array(2).fill({ reason: 'sunk', verdict: 'verified' }),
      );
    }
    const types = program.requests().map(({ type }) => type);
    expect(types.join(' ')).toMatch(/^start( hide( aim)+ end){2}$/);
    expect(program.requests('end')).toMatchObject(
      guest.events('end').map(({ result, shots }) => ({
        rules: 'salvo',
        result,
        opponentFleet: Array(5).fill(expect.stringMatching(/^[A-J]\d+[hv]$/)),
        opponentShots: shots.filter(([by]) => by === 'opponent').map(([, cell]) => cell),
      })),
    );
  });

  test('races', async ({ harness }) => {
    const program = playerProgram(harness.folder());
    const { bot } = await harness.hostingBot([
      '--race',
      1,
      '--misses',
      5,
      '--reload',
      20,
      '--player',
      program.command,
    ]);
    expect(await bot.exit).toMatchObject({ code: 0 });
    expect(bot.events('shot').slice(0, 2)).toMatchObject([{ cell: 'A1' }, { cell: 'A2' }]);
    expect(program.requests('end')).toMatchObject([
      { opponentFleet: Array(5).fill(expect.any(String)) },
    ]);
  });

  test('plays a melee to its end, when another program crashes out of it', async ({ harness }) => {
    const [steady, crashing] = [
      playerProgram(harness.folder()),
      playerProgram(harness.folder(), CRASHES),
    ];
    const { bot, address } = await harness.hostingBot(['--melee', 3, '--player', steady.command]);
    harness.bot(['--join', address, '--fleet', FLEET, ...LOOPBACK]);
    const crashed = harness.bot(['--join', address, '--player', crashing.command, ...LOOPBACK]);
    expect([(await crashed.exit).code, (await bot.exit).code]).toEqual([1, 0]);
    expect(bot.events('out')).toMatchObject([{ why: 'left' }]);
    expect(steady.requests('aim')[0]).toMatchObject({ shots: [], boards: [[], []] });
    expect(steady.requests('end')).toMatchObject([{ opponentFleets: [FLEET.split(' ')] }]);
  });

  test('leaves a match when its program crashes', async ({ harness }) => {
    const { command } = playerProgram(harness.folder(), CRASHES);
    const { bot: host, address } = await harness.hostingBot();
    const guest = harness.bot(['--join', address, '--player', command, ...LOOPBACK]);
    expect([(await guest.exit).code, (await host.exit).code]).toEqual([1, 0]);
    expect(guest.stderr).toBe('The player exited with status 3 before line 5 of its output.\n');
    expect(host.events('end')).toMatchObject([{ result: 'win', verdict: 'verified' }]);
  });

  test('stops hosting when its program dies before a guest has come', async ({ harness }) => {
    const { command } = playerProgram(harness.folder(), 'setImmediate(() => process.exit(3))');
    const host = harness.bot(['--host', '--port', 0, '--player', command, ...LOOPBACK]);
    expect(await host.exit).toMatchObject({ code: 1 });
    expect(host.stderr).toContain('exited with status 3 before line 2');
  });

  test('keeps a saved game when its command is mistyped', async ({ harness }) => {
    const profile = harness.folder();
    const { bot, address } = await harness.hostingBot(['--profile', profile, '--delay', 60_000]);
    harness.bot(['--join', address, ...LOOPBACK]);
    await bot.event('met');
    await bot.kill();
    const again = harness.bot([
      '--host',
      '--profile',
      profile,
      '--player',
      './mistyped',
      ...LOOPBACK,
    ]);
    expect([(await again.exit).code, again.lines]).toEqual([1, []]);
    expect(readdirSync(join(profile, 'series'))).toHaveLength(1);
  });
});
