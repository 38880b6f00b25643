import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { CodeGuessLimiter } from './code-guess-limiter';

const MINUTE = 60_000;

test('an address spends one guess on each different code, for ten minutes', () => {
  const clock = new SimulatedClock();
  const guesses = new CodeGuessLimiter(2, clock);
  for (const code of ['a', 'a', 'a']) guesses.note('here', code);
  expect(guesses.isBlocked('here')).toBe(false);
  clock.run(MINUTE);
  guesses.note('here', 'b');
  clock.run(9 * MINUTE - 1);
  expect([guesses.isBlocked('here'), guesses.isBlocked('there')]).toEqual([true, false]);
  clock.run(1);
  expect(guesses.isBlocked('here')).toBe(false);
});

test('a guess is forgiven alone, and leaves no timer', () => {
  const clock = new SimulatedClock();
  const guesses = new CodeGuessLimiter(1, clock);
  guesses.note('here', 'a');
  guesses.forgive('here', 'b');
  guesses.forgive('there', 'a');
  expect(guesses.isBlocked('here')).toBe(true);
  guesses.forgive('here', 'a');
  expect([guesses.isBlocked('here'), clock.pending]).toEqual([false, 0]);
});
