import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { CELLS } from '../../src/game/cell';
import { EVEN } from '../../src/game/computer/berth-weights';
import { weighByFolds } from '../../src/game/computer/fold';
import { PHASES } from '../../src/game/computer/outlook';
import { tuningFor, type Tuning } from '../../src/game/computer/tuning';
import { seededRandom, type Random } from '../../src/game/random';
import { RULES, type Rules } from '../../src/game/rules';
import { learnAim } from './aim';
import { fitPulls } from './cell-pulls';
import people from './people-cells.json' with { type: 'json' };

const FILE = 'src/game/computer/tuned.json';
const FLEETS = ['classic', 'russian'] as const;

const rounded = (numbers: Iterable<number>, digits: number): number[] =>
  Array.from(numbers, (value) => Number(value.toFixed(digits)));

/** A Russian fleet is slow to draw and to sink, and how it is aimed at matters less. */
const effortFor = (rules: Rules): number => (rules.touching ? 1 : 0.2);
const fleetsARound = (rules: Rules): number => (rules.touching ? 20_000 : 2000);

const pullsFor = (rules: Rules, shares: readonly number[], random: Random): number[] =>
  rounded(fitPulls(rules, shares, fleetsARound(rules), random), 3);

/** Each is learned from nothing but the parts before it. */
const PARTS: Record<string, ((rules: Rules, random: Random) => Partial<Tuning>) | undefined> = {
  people: (rules, random) => ({ people: pullsFor(rules, people.cells.flat(), random) }),
  hide(rules, random) {
    const evenly = CELLS.map(() => 1);
    return { hide: pullsFor(rules, evenly, random) };
  },
  aim(rules, random) {
    // At a first meeting the expert believes something about halfway between uniform and people.
    const halfway = weighByFolds(tuningFor(rules.touching).people.map(Math.sqrt));
    const weights = learnAim(rules, [EVEN, halfway], effortFor(rules), random);
    const entries = PHASES.map((phase) => [phase, rounded(weights[phase], 2)]);
    return { aim: Object.fromEntries(entries) as Tuning['aim'] };
  },
};

/** A process for each part, since the expert reads the file once, when it is loaded. */
function learnEverything(): void {
  for (const name of FLEETS) {
    for (const part of Object.keys(PARTS)) {
      const command = [...process.execArgv, ...process.argv.slice(1), name, part];
      execFileSync(process.execPath, command, { stdio: 'inherit' });
    }
  }
}

const [fleet, part = ''] = process.argv.slice(2);
const [name, learn] = [FLEETS.find((one) => one === fleet), PARTS[part]];
if (fleet === undefined) learnEverything();
else if (name && learn) {
  console.log(`Learning ${name} ${part}…`);
  // Labelled apart from the arena's fleets, which are therefore never tuned on.
  const learned = learn(RULES[name], seededRandom('tuning', name, part));
  const tuned = JSON.parse(readFileSync(FILE, 'utf8')) as Record<typeof name, Tuning>;
  writeFileSync(FILE, JSON.stringify({ ...tuned, [name]: { ...tuned[name], ...learned } }));
} else {
  console.error(`Usage: npm run tune [-- ${FLEETS.join('|')} ${Object.keys(PARTS).join('|')}]`);
  process.exitCode = 2;
}
