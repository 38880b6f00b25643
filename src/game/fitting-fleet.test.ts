import { expect, test } from 'vitest';
import { STRATEGIES, sinkFleet } from './computer/strategy';
import { asFittingFleet, drawFittingFleet } from './fitting-fleet';
import { randomFleet } from './fleet';
import { seededRandom } from './random';
import { RULES } from './rules';
import { answerShot } from './shots';

test.each(['classic', 'russian'] as const)(
  'a %s fleet is found at every shot of a game',
  (name) => {
    const [rules, random] = [RULES[name], seededRandom(name)];
    for (let game = 0; game < 5; game++) {
      const all = sinkFleet(STRATEGIES.easy.aim, rules, randomFleet(rules, random), random);
      for (let count = 0; count <= all.length; count++) {
        const shots = all.slice(0, count);
        const fleet = drawFittingFleet({ rules, shots }, random);
        const answers = shots.map(({ cell }, at) => answerShot(fleet, shots.slice(0, at), cell));
        expect(answers.map(({ result }) => result)).toEqual(shots.map(({ result }) => result));
      }
    }
  },
);

test('no fleet fits a hit with misses all around it', () => {
  const shots = [
    { cell: 0, result: 'hit' },
    { cell: 1, result: 'miss' },
    { cell: 10, result: 'miss' },
  ] as const;
  expect(drawFittingFleet({ rules: RULES.classic, shots }, seededRandom(0))).toBeUndefined();
});

test('a fleet does not fit a miss on one of its ships, nor does part of a fleet fit anything', () => {
  const rules = RULES.classic;
  const fleet = randomFleet(rules, seededRandom(0));
  const { cell } = fleet[0];
  expect(asFittingFleet({ rules, shots: [{ cell, result: 'hit' }] }, fleet)).toEqual(fleet);
  expect(asFittingFleet({ rules, shots: [{ cell, result: 'miss' }] }, fleet)).toBeUndefined();
  expect(asFittingFleet({ rules, shots: [] }, fleet.slice(1))).toBeUndefined();
});
