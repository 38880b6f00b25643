import { expect, test } from 'vitest';
import { cells } from '../../../test/support/notation';
import { STRATEGIES, sinkFleet } from '../computer/strategy';
import { randomFleet } from '../fleet';
import { seededRandom } from '../random';
import { RULES } from '../rules';
import { judgeShots, lessonsOf } from './mistakes';
import { meanOf } from './par';
import { skillCostOf } from './skill';

const judge = (hits, misses) =>
  judgeShots(RULES.classic, [
    ...cells(hits).map((cell) => ({ cell, result: 'hit' })),
    ...cells(misses).map((cell) => ({ cell, result: 'miss' })),
  ]);

const hunts = (level, rules, games) =>
  Array.from({ length: games }, (_, game) => {
    const random = seededRandom('mistakes', game);
    return sinkFleet(STRATEGIES[level].aim, rules, randomFleet(rules, random), random);
  });

test.each([
  ['no-room', '', 'A2 B1 A1'],
  ['broke-line', 'E5 E6', 'D5 F6'],
  ['left-wounded', 'E5', 'A1 J10 A10 J1'],
  ['beside-miss', '', 'A3 A2 J8 J9 C10 B10'],
])('%s is named after hits at "%s" and misses at %s', (mistake, hits, misses) => {
  expect(judge(hits, misses).at(-1).mistake).toBe(mistake);
});

test('the cure for a broken line is at an end of it', () => {
  expect(cells('E4 E7')).toContain(judge('E5 E6', 'D5 F6').at(-1).better);
});

test('a shot where no ship fits costs exactly itself', () => {
  expect(judge('', 'A2 B1 A1').at(-1).cost).toBe(1);
});

test('repeats make one lesson, the costliest comes first, and a slight one is left out', () => {
  const judged = [
    { mistake: 'no-room', cost: 1 },
    { mistake: 'broke-line', cost: 0.75 },
    { mistake: 'beside-miss', cost: 0.2 },
    { mistake: 'broke-line', cost: 0.5 },
  ];
  expect(lessonsOf(judged)).toEqual([
    { mistake: 'broke-line', shots: [1, 3], cost: 1.25 },
    { mistake: 'no-room', shots: [0], cost: 1 },
  ]);
});

test.each([RULES.classic, RULES.russian])('the expert loses nothing under $name rules', (rules) => {
  const games = hunts('expert', rules, 8);
  expect(games.flatMap((shots) => lessonsOf(judgeShots(rules, shots)))).toEqual([]);
  expect(meanOf(games.map((shots) => skillCostOf(rules, shots)))).toBeLessThan(0.1);
});

test.each([
  ['easy', 22],
  ['normal', 9],
  ['hard', 3],
])('%s is charged about the %d shots that it loses to the expert', (level, lost) => {
  const costs = hunts(level, RULES.classic, 40).map((shots) => skillCostOf(RULES.classic, shots));
  expect(Math.abs(meanOf(costs) / lost - 1)).toBeLessThan(0.25);
});
