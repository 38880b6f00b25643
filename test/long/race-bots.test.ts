import { expect } from 'vitest';
import { test } from '../support/harness';

test('eight processes race two rounds, each with exactly one winner', async ({ harness }) => {
  const flags = ['--games', 2, '--json'];
  const { bot, address } = await harness.hostingBot([
    '--race',
    8,
    '--reload',
    20,
    '--misses',
    83,
    ...flags,
  ]);
  const bots = [
    bot,
    ...Array.from({ length: 7 }, () => harness.bot(['--join', address, ...flags])),
  ];
  for (const one of bots) expect([(await one.exit).code, one.stderr]).toEqual([0, '']);
  for (const round of [0, 1]) {
    const ends = bots.map((one) => one.events('end')[round]);
    expect(ends.map(({ result }) => result).sort()).toEqual([...Array(7).fill('lose'), 'win']);
    expect(new Set(ends.map(({ winner, verdict }) => `${winner} ${verdict}`)).size).toBe(1);
    expect(ends[0].verdict).toBe('verified');
  }
  const shots = bot.events('shot').map(({ by, cell, result }) => [by, cell, result]);
  expect(bot.events('end').flatMap((end) => end.shots)).toEqual(shots);
});
