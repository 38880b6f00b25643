import { expect, it } from 'vitest';
import { formatSeconds } from './format';

it.each([
  [0.2, '0:01'],
  [9, '0:09'],
  [59.5, '1:00'],
  [245, '4:05'],
])('shows %f seconds as %s', (seconds, text) => {
  expect(formatSeconds(seconds)).toBe(text);
});
