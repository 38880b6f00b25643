import { simulateMelees } from './melee/series';
import { simulate } from './series';
import type { Tally } from './tally';

/** A long run goes on after a failure, so that it shows more than one. */
const MAX_FAILURES = 20;

const isMelee = process.argv[2] === 'melee';
const [wanted = 1000, firstSeed = 0] = process.argv.slice(isMelee ? 3 : 2).map(Number);
const [play, unit] = isMelee ? [simulateMelees, 'melees'] : [simulate, 'games'];
const tally: Tally = {};
const failed: number[] = [];
const started = performance.now();

for (let seed = firstSeed; (tally[unit] ?? 0) < wanted; seed++) {
  try {
    play(seed, tally);
  } catch (error) {
    console.error(error);
    if (failed.push(seed) === MAX_FAILURES) break;
  }
  if (seed % 1000 === 999) console.error(`${String(tally[unit])} ${unit}`);
}
console.table(Object.fromEntries(Object.entries(tally).sort()));
const verdict = failed.length > 0 ? `Failed seeds: ${failed.join(', ')}` : 'No disagreement';
console.log(`${verdict}, in ${((performance.now() - started) / 1000).toFixed(0)} s.`);
process.exitCode = Number(failed.length > 0);
