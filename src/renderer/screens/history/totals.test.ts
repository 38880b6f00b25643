import { expect, test } from 'vitest';
import { trendRange } from './totals';

test.each([
  [[44, 62.5], 40, 65],
  [[45, 45], 45, 55],
  [[47.1, 47.3], 45, 55],
])('means of %j are drawn from %d to %d', (trend, low, high) => {
  expect(trendRange(trend)).toEqual({ low, high });
});
