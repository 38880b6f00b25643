import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { PHASES } from '../../src/game/computer/outlook';
import type { Tuning } from '../../src/game/computer/tuning';
import { seededRandom } from '../../src/game/random';
import { RULES } from '../../src/game/rules';
import { learn, type Learner, type Weights } from './aim';
import { SIGN_COUNT } from './critic';
import { evenOut } from './hide';

const FILE = 'src/game/computer/tuned.json';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '10' },
    games: { type: 'string', default: '60000' },
    rate: { type: 'string', default: '10' },
    horizon: { type: 'string', default: '0.9' },
  },
});
const [part, name] = positionals;
if ((part !== 'aim' && part !== 'hide') || (name !== 'classic' && name !== 'russian')) {
  console.error(
    'Usage: npm run tune -- aim|hide classic|russian [--steps N] [--games N] [--rate N]',
  );
  process.exit(2);
}

const read = (): Record<typeof name, Tuning> =>
  JSON.parse(readFileSync(FILE, 'utf8')) as Record<typeof name, Tuning>;
const rounded = (numbers: Iterable<number>, digits: number): number[] =>
  Array.from(numbers, (value) => Number(value.toFixed(digits)));

const save = (change: Partial<Tuning>): void => {
  const tuned = read();
  writeFileSync(FILE, JSON.stringify({ ...tuned, [name]: { ...tuned[name], ...change } }));
};

const [steps, games] = [Number(values.steps), Number(values.games)];
const rules = RULES[name];
// Labelled apart from the arena's fleets, which are therefore never tuned on.
const random = seededRandom('tuning', Date.now());

if (part === 'hide') {
  let { hide } = read()[name];
  for (let step = 0; step < steps; step++) hide = evenOut(rules, hide, games, random);
  save({ hide: rounded(hide, 3) });
} else {
  const { aim } = read()[name];
  const weights = Object.fromEntries(PHASES.map((p) => [p, Float64Array.from(aim[p])])) as Weights;
  const learner: Learner = { rules, random, weights, critic: new Float64Array(SIGN_COUNT) };
  learn(learner, { games: 2000, rate: 0, horizon: 1 });
  for (let step = 0; step < steps; step++) {
    const mean = learn(learner, {
      games,
      rate: Number(values.rate),
      horizon: Number(values.horizon),
    });
    console.log(`${mean.toFixed(2)} shots while exploring`);
    for (const phase of PHASES) aim[phase] = rounded(weights[phase], 2);
    save({ aim });
  }
}
