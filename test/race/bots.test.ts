import { expect } from 'vitest';
import { HAS_SIGNALS } from '../support/platform';
import { test } from '../support/harness';

const QUICK = ['--reload', 20, '--misses', 83];

test('a bot races alone, and its last line tells the whole round', async ({ harness }) => {
  const { bot } = await harness.hostingBot(['--race', 1, '--reload', 20, '--misses', 1]);
  expect([(await bot.exit).code, bot.stderr]).toEqual([0, '']);
  const shots = bot.events('shot').map(({ by, cell, result }) => [by, cell, result]);
  expect(shots.at(-1)[2]).toBe('miss');
  expect(bot.events('end')).toMatchObject([
    { result: 'lose', reason: 'out', verdict: 'verified', shots, standings: [{ total: -1 }] },
  ]);
});

test.for([
  [1, 2, [1, 1]],
  [2, 1, [2, 1]],
])(
  'a host of %i rounds and a guest of %i both finish',
  async ([ours, theirs, ends], { harness }) => {
    const { bot, address } = await harness.hostingBot(['--race', 2, '--games', ours, ...QUICK]);
    const bots = [bot, harness.bot(['--join', address, '--json', '--games', theirs])];
    for (const one of bots) expect([(await one.exit).code, one.stderr]).toEqual([0, '']);
    expect(bots.map((one) => one.events('end').length)).toEqual(ends);
    const shots = bot.events('shot').map(({ by, cell, result }) => [by, cell, result]);
    expect(bot.events('end').flatMap((end) => end.shots)).toEqual(shots);
  },
);

test.runIf(HAS_SIGNALS)(
  'a refereeing bot tells its racers before it stops on SIGTERM',
  async ({ harness }) => {
    const { bot, address } = await harness.hostingBot([
      '--race',
      2,
      '--reload',
      150,
      '--misses',
      83,
    ]);
    const guest = harness.bot(['--join', address, '--json']);
    await guest.event('shot');
    expect([(await bot.kill('SIGTERM')).signal, bot.stderr]).toEqual(['SIGTERM', '']);
    expect(await guest.event('end')).toMatchObject({ result: 'none', reason: 'left' });
    expect([(await guest.exit).code, guest.stderr]).toEqual([
      1,
      'The referee has ended the race.\n',
    ]);
  },
);
