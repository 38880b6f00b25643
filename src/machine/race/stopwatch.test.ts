import { expect, test } from 'vitest';
import { Stopwatch } from './stopwatch';

/** What the stopwatch reads after each state, entered at the given time, in a round of 17 shots. */
function readings(...steps: [state: string, at: number][]) {
  let now = 0;
  const stopwatch = new Stopwatch({ now: () => now });
  const context = { round: { answers: Array(17) }, roster: { reloadMs: 1000 } };
  return steps.map(([value, at]) => {
    now = at;
    stopwatch.follow({ value, context });
    return stopwatch.reading;
  });
}

test('it runs from Go to the last answer, and starts afresh in the next round', () => {
  expect(
    readings(
      ['Countdown', 0],
      ['Aiming', 3000],
      ['Firing', 9000],
      ['Out', 45_900],
      ['Over', 50_000],
      ['Countdown', 60_000],
    ),
  ).toEqual([
    undefined,
    { startedAt: 3000 },
    { startedAt: 3000 },
    { startedAt: 3000, seconds: 42 },
    { startedAt: 3000, seconds: 42 },
    undefined,
  ]);
});

test('a clock that is set back gives no less than the reloads took', () => {
  expect(readings(['Aiming', 3_600_000], ['Over', 40_000]).at(-1).seconds).toBe(16);
});
