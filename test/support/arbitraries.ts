import fc from 'fast-check';
import { randomFleet } from '../../src/game/fleet';
import { seededRandom } from '../../src/game/random';
import { RULES, RULES_NAMES } from '../../src/game/rules';
import { CELLS } from '../../src/game/cell';

// Every property runs on the same inputs each time, so that a failure can be repeated.
fc.configureGlobal({ seed: 47110, numRuns: 200 });

export { fc };

export const anyCell = fc.integer({ min: 0, max: 99 });
export const anyRules = fc.constantFrom(...RULES_NAMES).map((name) => RULES[name]);
export const anyPlacement = fc.record({
  cell: anyCell,
  orientation: fc.constantFrom('h' as const, 'v' as const),
});
export const anyShotOrder = fc.shuffledSubarray([...CELLS], { minLength: CELLS.length });
export const anyFleet = fc
  .tuple(anyRules, fc.nat())
  .map(([rules, seed]) => ({ rules, fleet: randomFleet(rules, seededRandom(seed)) }));
