import { expect, test } from 'vitest';
import { ArenaTally, winRateOf } from './stats';

test.each([
  [[40], { games: 1, mean: 40, median: 40, stderr: 0, fewest: 40, most: 40 }],
  [[50, 40], { games: 2, mean: 45, median: 45, stderr: 5, fewest: 40, most: 50 }],
  [[100, 17, 18], { mean: 45, median: 18, fewest: 17, most: 100 }],
])('the games %j give %j', (games, figures) => {
  const tally = new ArenaTally();
  for (const shots of games) tally.addGame(shots);
  expect(tally.figures()).toMatchObject(figures);
});

test.each([
  [50, 100, [0.5, 0.05, 0.404, 0.596]],
  [0, 10, [0, 0, 0, 0.278]],
  [10, 10, [1, 0, 0.722, 1]],
])('%i wins in %i have the rate, error and interval %j', (wins, games, figures) => {
  const { winRate, stderr, interval } = winRateOf(wins, games);
  expect([winRate, stderr, ...interval]).toEqual(figures.map((value) => expect.closeTo(value, 3)));
});

test('times are ranked, and the longest is kept however long it is', () => {
  const tally = new ArenaTally();
  for (let move = 1; move < 100; move++) tally.addMove(move / 100);
  tally.addMove(2500);
  expect(tally.figures().msPerMove).toEqual({ p50: 0.5, p99: 0.99, max: 2500 });
});
