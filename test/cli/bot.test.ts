import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { becomes, eventually } from '../support/eventually';
import { ALL_CELLS, cellName } from '../support/peer-fleet';
import { PEER_CELLS, PEER_FLEET } from '../support/peer';
import { Phone } from '../support/phone';
import { test } from '../support/harness';

const HOST = ['--host', '--bind', '127.0.0.1', '--port', 0];
const STACK_TRACE = /^\s+at |node:internal/m;
const mirrored = ([by, ...shot]) => [by === 'me' ? 'opponent' : 'me', ...shot];

async function expectFailure(bot, code: number, message: RegExp) {
  expect(await bot.exit).toMatchObject({ code });
  expect(bot.stderr).toMatch(message);
  expect(bot.stderr).not.toMatch(STACK_TRACE);
}

describe.concurrent('battleship bot', () => {
  test('prints a whole game as JSON lines, whatever the environment tells gRPC', async ({
    harness,
  }) => {
    const [proxy, profile, home] = [await harness.server(), harness.folder(), harness.folder()];
    const url = `http://127.0.0.1:${proxy.port}`;
    const names = ['http_proxy', 'https_proxy', 'grpc_proxy'].flatMap((n) => [n, n.toUpperCase()]);
    const env = {
      ...Object.fromEntries(names.map((name) => [name, url])),
      no_proxy: '',
      NO_PROXY: '',
      no_grpc_proxy: '',
      GRPC_DEFAULT_SSL_ROOTS_FILE_PATH: join(home, 'missing.pem'),
      HOME: home,
      XDG_DATA_HOME: home,
    };
    const hostFlags = [
      '--rules',
      'russian',
      '--name',
      'Ada',
      '--level',
      'normal',
      '--no-discovery',
      '--profile',
      profile,
    ];
    const { bot: host, address } = await harness.hostingBot(hostFlags, { env });
    const guest = harness.bot(['--join', address, '--json'], { env });

    for (const bot of [host, guest]) {
      expect(await bot.exit).toMatchObject({ code: 0 });
      expect(bot.stderr).toBe('');
      expect(bot.events('end')).toMatchObject([{ reason: 'sunk', verdict: 'verified' }]);
      const printed = bot.events('shot').map(({ by, cell, result }) => [by, cell, result]);
      expect(printed).toEqual(bot.events('end')[0].shots);
      for (const shot of printed)
        expect(shot.join(' ')).toMatch(/^(me|opponent) [A-J]\d+ (miss|hit|sunk)$/);
    }
    const [[ours], [theirs]] = [host.events('end'), guest.events('end')];
    expect([ours.result, theirs.result].sort()).toEqual(['lose', 'win']);
    expect(theirs.shots.map(mirrored)).toEqual(ours.shots);
    expect(guest.events('met')).toMatchObject([{ opponent: 'Ada', rules: 'russian' }]);
    expect(JSON.parse(readFileSync(ours.record, 'utf8')).shots).toHaveLength(ours.shots.length);
    expect(readdirSync(join(profile, 'series'))).toEqual([]);
    expect(theirs.record).toBeUndefined();
    expect(readdirSync(home)).toEqual([]);
    expect(proxy.sockets.size).toBe(0);
  });

  test.for([
    ['match', []],
    ['race', ['--race', 3]],
    ['melee', ['--melee', 3]],
  ])('lets a browser into its %s with --web-port', async ([kind, flags], { harness }) => {
    const { bot } = await harness.hostingBot(['--web-port', 0, ...flags]);
    const { url } = await bot.event('web');
    expect((await fetch(url)).status).toBe(200);
    await harness.keep(new Phone(url)).join('Bo').shows({ kind });
  });

  test('says that its web port is taken, and leaves no game behind', async ({ harness }) => {
    const [{ port }, profile] = [await harness.server(), harness.folder()];
    const bot = harness.bot([...HOST, '--melee', 3, '--web-port', port, '--profile', profile]);
    await expectFailure(bot, 1, /Port \d+ is taken.* --web-port/);
    expect(bot.lines).toEqual([]);
    expect(readdirSync(join(profile, 'series'))).toEqual([]);
  });

  test('places --fleet, and speaks in sentences without --json', async ({ harness }) => {
    const peer = harness.peer();
    const bot = harness.bot(['--join', `127.0.0.1:${await peer.host()}`, '--fleet', PEER_FLEET]);
    await becomes(() => peer, { state: 'connected' });
    peer.ready();
    peer.fire(...PEER_CELLS);
    expect(await bot.exit).toMatchObject({ code: 0 });
    expect(bot.lines).toContain('Peer fired at I2: sank the Destroyer');
    expect(bot.lines.at(-1)).toBe('Lost (a fleet was sunk), verified. Series 0-1.');
    expect(peer.hasVerified).toBe(true);
  });

  test('reports a cheat, and plays no more with it', async ({ harness }) => {
    const { bot, port } = await harness.hostingBot(['--games', 3]);
    const peer = harness.peer();
    peer.conduct.answer = (answer) => ({ ...answer, salt: Buffer.alloc(16) });
    await peer.join(port);
    await becomes(() => peer, { state: 'connected' });
    peer.ready();
    expect(await bot.exit).toMatchObject({ code: 0 });
    expect(bot.events('end')).toMatchObject([
      { result: 'win', verdict: 'cheated', cheat: { kind: 'bad-proof', shot: 1 } },
    ]);
  });

  test('stops when its opponent leaves before --games are played', async ({ harness }) => {
    const { bot, address } = await harness.hostingBot(['--games', 3]);
    const window = harness.window();
    window.join(address);
    await window.shows({ opponent: { ready: true } });
    window.press('ready');
    window.press('leave');
    expect(await bot.exit).toMatchObject({ code: 0 });
    expect(bot.events('end')).toMatchObject([{ result: 'win', reason: 'resigned', counts: true }]);
  });

  test.for([
    [[], /--host or --join/],
    [[...HOST, '--join', '127.0.0.1:1'], /cannot be used with/],
    [['--join', '127.0.0.1:99999'], /port/],
    [[...HOST, '--games', '0'], /whole number/],
    [[...HOST, '--level', 'psychic'], /normal/],
    [[...HOST, '--fleet', 'A1h A1v E1h G1h I1h'], /--fleet cannot be used/],
    [
      ['--race', 2, '--server', '127.0.0.1:1', '--bind', '127.0.0.1', '--map-port'],
      /no --map-port/,
    ],
    [['--join', '127.0.0.1:1', '--web-port', 0], /--web-port.* cannot be used with .*--join/],
    [[...HOST, '--web-port', 65_536], /--web-port.* 0 to 65535/],
    [[...HOST, '--port', 4711, '--web-port', 4711], /need different ports/],
    [['--race', 2, '--server', '127.0.0.1:1', '--web-port', 0], /no --web-port/],
    [[...HOST, '--melee', 7], /--melee.* 3 to 6/],
    [[...HOST, '--melee', 3, '--race', 2], /--melee.* cannot be used with .*--race/],
    [[...HOST, '--melee', 3, '--rules', 'russian'], /melee is played by the classic rules/],
  ])('exits with 2 for %j', async ([flags, message], { harness }) => {
    const bot = harness.bot(flags);
    await expectFailure(bot, 2, message);
    expect(bot.lines).toEqual([]);
  });

  test.for([
    [
      'nobody is listening',
      async (harness) => ['--join', `127.0.0.1:${await harness.closedPort()}`],
      /Nobody is hosting/,
    ],
    [
      'its port is taken',
      async (harness) => [...HOST, '--port', (await harness.server()).port],
      /Port \d+ is taken/,
    ],
    [
      'the game is full',
      async (harness) => ['--join', `127.0.0.1:${(await harness.meet('host')).port}`],
      /full/,
    ],
    [
      "--fleet does not fit the host's rules",
      async (harness) => [
        '--join',
        `127.0.0.1:${await harness.peer().host()}`,
        '--fleet',
        'A1h C1h',
      ],
      /does not fit/,
    ],
  ])('exits with 1 when %s', async ([, flags, message], { harness }) => {
    await expectFailure(harness.bot(await flags(harness)), 1, message);
  });

  test('stops quietly on SIGTERM, and leaves its game to be resumed', async ({ harness }) => {
    const profile = harness.folder();
    const { bot, address } = await harness.hostingBot(['--profile', profile]);
    const window = harness.window();
    window.join(address);
    await window.shows({ opponent: { ready: true } });
    await bot.kill('SIGTERM');
    expect(bot.stderr).toBe('');
    await window.shows({ link: { status: 'reconnecting' } });
    expect(harness.window({ directory: profile }).screen.saved).toHaveLength(1);
  });

  test('says that its address has changed, and so does its guest', async ({ harness }) => {
    const slow = () => ['--profile', harness.folder(), '--delay', 60_000];
    const { bot: host, address, port } = await harness.hostingBot(slow());
    const guest = harness.bot(['--join', address, '--json', ...slow()]);
    await guest.event('met');
    await host.kill();
    await harness.window({ port }).host();
    await eventually(() => expect(guest.stderr).toMatch(/address has probably changed/));

    const moved = harness.bot(host.flags);
    const { invite } = await moved.event('listening');
    await eventually(() => expect(moved.stderr).toMatch(/^Your address has changed/));
    expect(moved.stderr).toContain(invite);
  });

  test('finds its game on a shared profile, when restarted in the other order', async ({
    harness,
  }) => {
    const shared = ['--profile', harness.folder(), '--delay', 20];
    const { bot: host, address } = await harness.hostingBot(shared);
    const guest = harness.bot(['--join', address, '--json', ...shared]);
    const { by, cell, result } = await guest.event('shot');
    await Promise.all([guest.kill(), host.kill()]);
    expect(guest.stderr).toMatch(/^This is a second copy.*player-2/);

    const guestAgain = harness.bot(guest.flags.with(-1, 0));
    await guestAgain.event('met');
    const hostAgain = harness.bot(host.flags.with(-1, 0));
    for (const bot of [guestAgain, hostAgain]) expect(await bot.exit).toMatchObject({ code: 0 });
    expect(guestAgain.events('end')).toMatchObject([{ verdict: 'verified' }]);
    expect(guestAgain.events('end')[0].shots[0]).toEqual([by, cell, result]);
  });

  test('finishes its game quietly when its output is closed', async ({ harness }) => {
    const { bot, port } = await harness.hostingBot();
    bot.child.stdout.destroy();
    const peer = harness.peer();
    await peer.join(port);
    await becomes(() => peer, { state: 'connected' });
    peer.ready();
    peer.fire(...ALL_CELLS.map(cellName));
    expect(await bot.exit).toMatchObject({ code: 0 });
    expect(bot.stderr).toBe('');
    await eventually(() => expect(peer.hasVerified).toBe(true));
  });
});
