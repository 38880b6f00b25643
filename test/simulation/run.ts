import { simulate, type Tally } from './series';

const [games = 1000, firstSeed = 0] = process.argv.slice(2).map(Number);
const tally: Tally = {};
const started = performance.now();

for (let seed = firstSeed; (tally.games ?? 0) < games; seed++) {
  simulate(seed, tally);
  if (seed % 1000 === 999) console.error(`${String(tally.games)} games`);
}
console.table(Object.fromEntries(Object.entries(tally).sort()));
console.log(`No disagreement, in ${((performance.now() - started) / 1000).toFixed(0)} s.`);
