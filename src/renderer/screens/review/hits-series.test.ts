import { expect, test } from 'vitest';
import { lineOf, runningTotals } from './hits-series';

test.each([
  [[], '0,100'],
  [[1, 0], '0,100 25,50 50,50'],
  [[1, 1, 1], '0,100 25,50 50,0 75,0'],
])('hits of %j are drawn through %s', (hits, points) => {
  expect(lineOf(runningTotals(hits), 4, 2)).toBe(points);
});
