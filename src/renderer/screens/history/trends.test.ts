import { expect, test } from 'vitest';
import { runningMeans, trendRange } from './trends';

test.each([
  [[44, 62.5], 40, 65],
  [[45, 45], 45, 55],
  [[47.1, 47.3], 45, 55],
])('means of %j are drawn from %d to %d', (trend, low, high) => {
  expect(trendRange(trend)).toEqual({ low, high });
});

test('a running mean is of the latest five games, or as many as there were', () => {
  expect(runningMeans([10, 0, 2, 4, 4, 5])).toEqual([10, 5, 4, 4, 4, 3]);
});
