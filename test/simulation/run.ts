import { simulateMelees } from './melee/series';
import { simulate } from './series';
import type { Tally } from './tally';

const isMelee = process.argv[2] === 'melee';
const [wanted = 1000, firstSeed = 0] = process.argv.slice(isMelee ? 3 : 2).map(Number);
const [play, unit] = isMelee ? [simulateMelees, 'melees'] : [simulate, 'games'];
const tally: Tally = {};
const started = performance.now();

for (let seed = firstSeed; (tally[unit] ?? 0) < wanted; seed++) {
  play(seed, tally);
  if (seed % 1000 === 999) console.error(`${String(tally[unit])} ${unit}`);
}
console.table(Object.fromEntries(Object.entries(tally).sort()));
console.log(`No disagreement, in ${((performance.now() - started) / 1000).toFixed(0)} s.`);
