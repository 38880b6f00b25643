import { expect, it, onTestFinished } from 'vitest';
import { speak } from '../../../test/support/speak';
import { formatList, formatSeconds } from './format';

it.each([
  [0.2, '0:01'],
  [9, '0:09'],
  [59.5, '1:00'],
  [245, '4:05'],
])('shows %f seconds as %s', (seconds, text) => {
  expect(formatSeconds(seconds)).toBe(text);
});

it('begins an Arabic list from the right, whatever the script of its first name', async () => {
  onTestFinished(() => speak('en'));
  await speak('ar');
  expect(formatList(['Grace', 'ليلى'])).toMatch(/^\u200f\u2068Grace\u2069/);
});
