import { expect, test } from 'vitest';
import { LEVEL_MEANS, measureLevel } from '../support/arena-levels';

test.each(LEVEL_MEANS)('$level needs from $least to $most shots in $games $rules games', (row) => {
  const { mean } = measureLevel(row);
  expect(mean).toBeGreaterThanOrEqual(row.least);
  expect(mean).toBeLessThanOrEqual(row.most);
});
