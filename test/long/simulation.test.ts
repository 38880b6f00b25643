import { expect, test } from 'vitest';
import { expectCrashingRacersToAgree } from '../simulation/crashing-racers';
import { simulate } from '../simulation/series';
import type { Tally } from '../simulation/tally';

// `simulate` throws as soon as the two ends disagree.
test('both ends agree on each of 500 series with faults', { timeout: 300_000 }, () => {
  const tally: Tally = {};
  for (let seed = 0; seed < 500; seed++) simulate(seed, tally);
  expect(tally.series).toBe(500);
  expect(tally['both claimed']).toBeGreaterThan(0);
});

test('racers who drop and crash agree with the referee in 20 races', { timeout: 300_000 }, () => {
  for (let seed = 0; seed < 20; seed++) expectCrashingRacersToAgree(seed);
});
