import { expect, test } from 'vitest';
import { cell, cells } from '../../../test/support/notation';
import { newBattle, withBoards, type Battle } from './battle';
import { finalPoints, winnersOf } from './standings';
import { finishVolley, landingOn, openCells, pointsFor } from './volley';

const picksAt = (text: string) => cells(text).map((at, player) => ({ player, cell: at }));
const answer = (at: number, result: string) => ({ cell: at, result, salt: '' });
const SUNK_FLEET = cells('J1 J2 J3 J4 J5').map((at) => answer(at, 'sunk'));

/** Plays a volley on boards that have a ship at the given cells. */
function volley(battle: Battle, picked: string, ships: string[]) {
  const picks = picksAt(picked);
  return finishVolley(battle, picks, (player) =>
    landingOn(battle, picks, player).map((at) =>
      answer(at, cells(ships[player]).includes(at) ? 'hit' : 'miss'),
    ),
  );
}

test.each([
  ['2 1 0', '2 0 0'],
  ['1 1 0', '1 1 0'],
  ['3 0 3 1 2 0', '4 0 4 0 0 0'],
  ['1 1 1', '0 0 0'],
  ['0 0', '0 0'],
])('the hits %s score %s', (hits, points) => {
  expect(pointsFor(hits.split(' ').map(Number)).join(' ')).toBe(points);
});

test('a pick lands on every other board, and two at one cell both get the hit', () => {
  const battle = volley(newBattle('', 3), 'B2 B2 A1', ['B2', '', 'B2 A1']);
  expect(battle.boards.map(({ answers }) => answers.map((one) => one.cell))).toEqual([
    cells('A1 B2'),
    cells('A1 B2'),
    cells('B2'),
  ]);
  expect(battle.volleys[0].map(({ hits, points }) => [hits, points])).toEqual([
    [1, 0],
    [2, 2],
    [0, 0],
  ]);
});

test('a cell scores only where it is unexplored, and can be picked while it is so anywhere', () => {
  const ships = ['A1', 'A1', 'A1'];
  const first = volley(newBattle('', 3), 'A1 C1 C2', ships);
  expect([0, 1].map((player) => openCells(first, player).includes(cell('A1')))).toEqual([
    false,
    true,
  ]);
  expect(volley(first, 'D1 A1 D2', ships).volleys[1][1].hits).toBe(1);
});

test('a pick that could land only on the board of someone who has gone scores nothing', () => {
  const first = volley(newBattle('', 3), 'C1 C2 A1', ['', '', 'A1']);
  const without = withBoards(first, (player) => (player === 2 ? { out: { why: 'left' } } : {}));
  expect(volley(without, 'A1 D1', ['', '', 'A1']).volleys[1][0].hits).toBe(0);
});

test('the last fleet afloat gets its bonus, a sunk player shares the win, and a leaver cannot', () => {
  const battle = {
    id: '',
    boards: [{ answers: [] }, { answers: SUNK_FLEET }, { answers: [], out: { why: 'left' } }],
    volleys: [[1, 3, 9].map((points, player) => ({ player, cell: 0, hits: 1, points }))],
  };
  expect(finalPoints(battle)).toEqual([3, 3, 9]);
  expect(winnersOf(battle)).toEqual([0, 1]);
});
