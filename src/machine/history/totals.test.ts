import { expect, test } from 'vitest';
import { totalsOf } from './totals';

const game = (fields = {}) => ({
  result: 'win',
  reason: 'sunk',
  counts: true,
  rules: 'classic',
  shots: 50,
  ...fields,
});

test('with no games there is no mean and no trend', () => {
  expect(totalsOf([])).toEqual({
    games: 0,
    wins: 0,
    losses: 0,
    levels: expect.anything(),
    trend: [],
  });
});

test('only results that count are wins or losses', () => {
  const games = ['win', 'lose'].flatMap((result) => [
    game({ result }),
    game({ result, counts: false }),
  ]);
  expect(totalsOf(games)).toMatchObject({ games: 4, wins: 1, losses: 1 });
});

test('each level has its own tally, which says how many wins were coached', () => {
  const hard = [{}, { coached: 'host' }, { result: 'lose', coached: 'host' }, { counts: false }];
  const games = [...hard.map((fields) => ({ ...fields, level: 'hard' })), { level: 'easy' }, {}];
  const none = { wins: 0, losses: 0, coachedWins: 0 };
  expect(totalsOf(games.map(game)).levels).toEqual({
    easy: { ...none, wins: 1 },
    normal: none,
    hard: { wins: 2, losses: 1, coachedWins: 1 },
    expert: none,
  });
});

test('the mean is over games won by sinking five ships without the coach', () => {
  const others = [
    { result: 'lose' },
    { reason: 'resigned' },
    { rules: 'russian' },
    { coached: 'host' },
  ].map(game);
  const games = [game({ shots: 40 }), ...others, game({ shots: 45, rules: 'salvo' })];
  expect(totalsOf(games)).toMatchObject({ meanShots: 42.5, trend: [45, 40] });
});

test.for([
  [30, 30, 0],
  [31, 15, 0.5],
  [10_000, 29, 166.5],
])('%i games make a trend of %i points that ends with the newest', ([count, points, last]) => {
  const { trend } = totalsOf(Array.from({ length: count }, (_, shots) => game({ shots })));
  expect(trend).toHaveLength(points);
  expect(trend.at(-1)).toBe(last);
});
