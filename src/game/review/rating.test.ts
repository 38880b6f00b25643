import { expect, test } from 'vitest';
import { rate, rateShot } from './rating';

const odds = (chances: Record<number, number>) => ({
  exact: true,
  layouts: 1,
  cells: Array.from({ length: 100 }, (_, cell) => chances[cell] ?? 0),
});
const rated = (hit: boolean, chance: number, likeliestChance: number) => ({
  cell: 0,
  likeliest: 1,
  hit,
  chance,
  likeliestChance,
});

test('the likeliest cell is one that can still be fired at, never an open hit', () => {
  const earlier = [{ cell: 5, result: 'hit' as const }];
  expect(rateShot(earlier, { cell: 9, result: 'miss' }, odds({ 5: 1, 6: 0.6, 9: 0.1 }))).toEqual({
    cell: 9,
    hit: false,
    chance: 0.1,
    likeliest: 6,
    likeliestChance: 0.6,
  });
});

test('a shot that ties for likeliest is itself the likeliest', () => {
  expect(rateShot([], { cell: 9, result: 'hit' }, odds({ 3: 0.5, 9: 0.5 })).likeliest).toBe(9);
});

test('skill is the chances chosen, and luck is the hits beyond them', () => {
  const shots = [rated(true, 0.25, 0.5), rated(false, 0.5, 0.5), rated(true, 0.25, 1)];
  expect(rate(shots, true)).toEqual({
    hits: 2,
    expectedHits: 1,
    skill: 0.5,
    luck: 1,
    giveaways: [2, 0],
  });
  expect(
    rate(
      shots.map((shot) => ({ ...shot, hit: false })),
      true,
    ),
  ).toMatchObject({
    skill: 0.5,
    luck: -1,
  });
  expect(rate([], true)).toEqual({ hits: 0, expectedHits: 0, skill: 1, luck: 0, giveaways: [] });
});

test('a gap that sampling could explain gives nothing away', () => {
  const shots = [0.21, 0.23, 0.25].map((likeliest) => rated(false, 0.2, likeliest));
  expect(rate(shots, true).giveaways).toEqual([2, 1]);
  expect(rate(shots, false).giveaways).toEqual([2]);
});
