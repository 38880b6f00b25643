import { expect, it } from 'vitest';
import { achievementOf } from './achievement';

const WIN = { result: 'win', reason: 'sunk', counts: true, rules: 'classic', shots: 50 };
const LOSS = { result: 'lose' };
const [EASY, HARD] = [{ level: 'easy' }, { level: 'hard' }];

it.each([
  ['a first win', [LOSS, {}], { kind: 'first-win' }],
  ['a new level', [EASY, { ...HARD, ...LOSS }, HARD], { kind: 'first-over-level', ...HARD }],
  ['fewer shots', [{}, { shots: 49, rules: 'salvo' }], { kind: 'fewest-shots', shots: 49 }],
  ['as many shots', [{}, LOSS, {}], undefined],
  ['fewer shots by a resignation', [{}, LOSS, { shots: 3, reason: 'resigned' }], undefined],
  ['fewer shots at another fleet', [{ rules: 'russian' }, LOSS, { shots: 30 }], undefined],
  ['fewer shots with the coach', [{}, LOSS, { shots: 30, coached: 'host' }], undefined],
  [
    'fewer shots than ever without the coach',
    [{}, { shots: 30, coached: 'host' }, { shots: 49 }],
    { kind: 'fewest-shots', shots: 49 },
  ],
  ['a streak', [{}, LOSS, {}, {}, {}], { kind: 'streak', wins: 3 }],
  ['an unscored loss', [{}, { ...LOSS, counts: false }, {}], { kind: 'streak', wins: 2 }],
  ['a loss', [LOSS], undefined],
])('finds what the last match achieved, given %s', (_, oldestFirst, achievement) => {
  const history = oldestFirst.map((match, at) => ({ ...WIN, ...match, id: at, endedAt: at }));
  expect(achievementOf(history.at(-1), history)).toEqual(achievement);
  expect(achievementOf(history.at(-1), history.slice(0, -1).reverse())).toEqual(achievement);
});
