import { expect, test } from 'vitest';
import { stepAfter } from './step-keys';

test.each([
  ['ArrowRight', 3, 4],
  ['ArrowRight', 10, 10],
  ['ArrowLeft', 3, 2],
  ['ArrowLeft', 0, 0],
  ['Home', 3, 0],
  ['End', 3, 10],
  ['Tab', 3, undefined],
])('%s at step %d of 10 leads to %s', (key, step, next) => {
  expect(stepAfter(key, step, 10)).toBe(next);
});
