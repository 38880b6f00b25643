import { expect, test } from 'vitest';
import { valueOf } from '../../test/support/notation';
import { CELLS, SIZE, columnOf, rowOf } from './cell';
import { drawFleet, hullsOf, parseFleet, randomFleet } from './fleet';
import { FEWEST_GAMES, HABIT_GAMES, firingMap, hidingMap } from './habits';
import { pick, seededRandom } from './random';
import { RULES } from './rules';
import { cellsOf } from './ship';
import { answerShot } from './shots';

const rules = RULES.classic;
const FAVOURITE = valueOf(parseFleet(rules, 'A1h J7h F1v B10v J1h'));

const times = (length: number, make) => Array.from({ length }, (_, index) => make(index));
const missAt = (cell: number) => [{ cell, result: 'miss' }];
const isInner = (margin: number) => (cell: number) =>
  [rowOf(cell), columnOf(cell)].every((line) => line >= margin && line < SIZE - margin);

function fleetWithin(allows, random) {
  const hulls = (length) => hullsOf(length).filter((hull) => cellsOf(hull).every(allows));
  return drawFleet(rules, (length) => pick(hulls(length), random));
}

const REGIONS = [
  ['border', (cell) => !isInner(1)(cell)],
  ['middle', isInner(2)],
  ['top', (cell) => rowOf(cell) < 5],
  ['bottom', (cell) => rowOf(cell) >= 5],
  ['left', (cell) => columnOf(cell) < 5],
  ['right', (cell) => columnOf(cell) >= 5],
];

test.for(REGIONS)('hiding and firing in the %s are named', ([kind, allows]) => {
  const random = seededRandom(kind);
  const fleets = times(10, () => fleetWithin(allows, random));
  expect(hidingMap(rules, fleets).habit).toEqual({ kind, games: 10 });
  const games = times(10, () => missAt(pick(CELLS.filter(allows), random)));
  expect(firingMap(games).habit).toEqual({ kind, games: 10 });
});

test('a clump is named wherever it lies', () => {
  const random = seededRandom('clump');
  const fleets = times(8, (game) => {
    const [top, left] = [game % 2 ? 5 : 0, game % 4 < 2 ? 5 : 0];
    const within = (line, from) => line >= from && line < from + 5;
    return fleetWithin((cell) => within(rowOf(cell), top) && within(columnOf(cell), left), random);
  });
  expect(hidingMap(rules, fleets).habit).toEqual({ kind: 'clump', games: 8 });
});

test.for([
  [2, undefined],
  [3, { kind: 'same', games: 3 }],
])('the same fleet in %i games of ten', ([count, habit]) => {
  const random = seededRandom('same');
  const fleets = times(10, (game) => (game < count ? FAVOURITE : randomFleet(rules, random)));
  expect(hidingMap(rules, fleets).habit).toEqual(habit);
});

test('too few games have a map, and no habit', () => {
  const few = FEWEST_GAMES - 1;
  const fleets = times(FEWEST_GAMES, () => FAVOURITE);
  const map = hidingMap(rules, fleets.slice(1));
  expect(map).toMatchObject({ games: few, habit: undefined });
  expect(map.counts.slice(0, 6)).toEqual([few, few, few, few, few, 0]);
  expect(firingMap(times(few, () => missAt(44))).habit).toBeUndefined();
  expect(firingMap(times(few + 1, () => missAt(44))).habit).toEqual({ kind: 'same', games: 5 });
});

test('the map of first shots leaves out those at a wounded ship, and a game with none', () => {
  const shots = [];
  for (const cell of [44, 90, 80, 91, 45, 46, 47, 48])
    shots.push(answerShot(FAVOURITE, shots, cell));
  const { games, counts } = firingMap([shots, []]);
  expect(games).toBe(1);
  expect(CELLS.filter((cell) => counts[cell] > 0)).toEqual([44, 45, 46, 47, 90]);
});

test.for([FEWEST_GAMES, 10, HABIT_GAMES])(
  'after %i games, at most 1 in 50 players who choose at random is told of a habit',
  (games) => {
    const random = seededRandom('no habit', games);
    const players = 500;
    const told = (mapOf) => times(players, mapOf).filter(({ habit }) => habit).length;
    const fleets = () => times(games, () => randomFleet(rules, random));
    const openings = () => times(games, () => missAt(pick(CELLS, random)));
    expect(told(() => hidingMap(rules, fleets()))).toBeLessThanOrEqual(players / 50);
    expect(told(() => firingMap(openings()))).toBeLessThanOrEqual(players / 50);
  },
);
