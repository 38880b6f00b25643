import { expect, test } from 'vitest';
import { ArenaTally } from './stats';

test.each([
  [[40], { games: 1, mean: 40, median: 40, stderr: 0, fewest: 40, most: 40 }],
  [[50, 40], { games: 2, mean: 45, median: 45, stderr: 5, fewest: 40, most: 50 }],
  [[100, 17, 18], { mean: 45, median: 18, fewest: 17, most: 100 }],
])('the games %j give %j', (games, figures) => {
  const tally = new ArenaTally();
  for (const shots of games) tally.addGame(shots);
  expect(tally.figures()).toMatchObject(figures);
});

test('times are ranked, and the longest is kept however long it is', () => {
  const tally = new ArenaTally();
  for (let move = 1; move < 100; move++) tally.addMove(move / 100);
  tally.addMove(2500);
  expect(tally.figures().msPerMove).toEqual({ p50: 0.5, p99: 0.99, max: 2500 });
});
