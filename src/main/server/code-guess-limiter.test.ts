import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CodeGuessLimiter } from './code-guess-limiter';

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an address spends one guess on each different code, for ten minutes', () => {
  const guesses = new CodeGuessLimiter(2);
  for (const code of ['a', 'a', 'a']) guesses.note('here', code);
  expect(guesses.isBlocked('here')).toBe(false);
  vi.advanceTimersByTime(MINUTE);
  guesses.note('here', 'b');
  vi.advanceTimersByTime(9 * MINUTE - 1);
  expect([guesses.isBlocked('here'), guesses.isBlocked('there')]).toEqual([true, false]);
  vi.advanceTimersByTime(1);
  expect(guesses.isBlocked('here')).toBe(false);
});

test('a guess is forgiven alone, and leaves no timer', () => {
  const guesses = new CodeGuessLimiter(1);
  guesses.note('here', 'a');
  guesses.forgive('here', 'b');
  guesses.forgive('there', 'a');
  expect(guesses.isBlocked('here')).toBe(true);
  guesses.forgive('here', 'a');
  expect([guesses.isBlocked('here'), vi.getTimerCount()]).toEqual([false, 0]);
});
