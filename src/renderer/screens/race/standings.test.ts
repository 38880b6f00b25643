import { expect, it } from 'vitest';
import { racersWith } from '../../../../test/support/race-views';
import { sortStandings } from './standings';

it.each([
  ['total, before all else', { total: -2, wins: 2, hits: 17 }, { total: -1, part: 'waiting' }],
  ['wins', { wins: 0, hits: 9 }, { wins: 1 }],
  ['hits', { hits: 3, sunk: 1 }, { hits: 4 }],
  ['ships sunk', { hits: 4 }, { hits: 4, sunk: 1 }],
  ['fewer shots', { hits: 4, shots: 9 }, { hits: 4, shots: 8 }],
  ['having raced', { part: 'waiting' }, { shots: 8 }],
])('places racers by %s', (_name, worse, better) => {
  expect(sortStandings(racersWith(worse, better)).map(({ name }) => name)).toEqual([
    'Grace',
    'Ada',
  ]);
});
