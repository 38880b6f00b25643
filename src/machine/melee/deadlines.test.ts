import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { Deadlines } from './deadlines';

function begun(step: string) {
  const clock = new SimulatedClock();
  return { clock, round: { step, round: 2, startedAt: clock.now() } };
}

test.each([
  ['open', 40_000],
  ['pick', 60_000],
])('the deadlines of a round of %s fall due once each, from %i ms on', (step, firstMs) => {
  const { clock, round } = begun(step);
  const deadlines = new Deadlines(clock);
  for (const [deadline, ms] of [
    [1, firstMs],
    [2, 45_000],
  ]) {
    clock.run(ms - 1);
    expect(deadlines.due(round)).toBeUndefined();
    clock.run(1);
    expect(deadlines.due(round)).toBe(deadline);
    deadlines.markMet(round, deadline);
  }
});

test('an app that wakes listens for ten seconds before it gives up on anyone', () => {
  const { clock, round } = begun('open');
  const deadlines = new Deadlines(clock);
  clock.run(50_000);
  deadlines.noticeSleep();
  expect([deadlines.due(round), deadlines.secondsLeft(round, 'move')]).toEqual([undefined, 10]);
  clock.run(10_000);
  expect(deadlines.due(round)).toBe(1);
});

test.each([
  [0, 20_000],
  [30_000, 20_000],
  [45_000, 5000],
])('a player who starts the app %i ms into a volley has %i ms to pick', (awayMs, ms) => {
  const { clock, round } = begun('pick');
  clock.run(awayMs);
  expect(new Deadlines(clock).msToPick(round)).toBe(ms);
});
