import { describe, expect, test } from 'vitest';
import positions from '../../../test/cases/odds.json';
import { fc } from '../../../test/support/arbitraries';
import { ROWS, cells, fleet, shotsAt } from '../../../test/support/notation';
import { CELLS, columnOf, rowOf } from '../cell';
import { hullsOf, randomFleet } from '../fleet';
import { pick, seededRandom } from '../random';
import { RULES, type Rules } from '../rules';
import { cellsOf, clash, shipAt, type Hull } from '../ship';
import { sunkShips, type Waters } from '../shots';
import { isPossible } from './cover';
import { countExactly } from './exact';
import { oddsOf } from './odds';
import { countBySampling } from './sampled';
import { seaOf } from './sea';

const { classic, russian } = RULES;

/** Every layout within some cells, listed one by one. */
function layoutsWithin(rules: Rules, inside: (cell: number) => boolean): Hull[][] {
  return rules.ships.reduce<Hull[][]>(
    (layouts, { length }) => {
      const hulls = hullsOf(length).filter((hull) => cellsOf(hull).every(inside));
      return layouts.flatMap((placed) =>
        hulls.filter((h) => !placed.some((p) => clash(rules, h, p))).map((h) => [...placed, h]),
      );
    },
    [[]],
  );
}

const shipsOf = (rules: Rules, layout: Hull[]) => layout.map((hull, i) => shipAt(rules, i, hull));

/** A game on a small board, and its counts from replaying the shots against every layout. */
function smallGame(rules: Rules, [rows, columns]: number[], layouts: Hull[][], seed: number) {
  const random = seededRandom(seed);
  const inside = CELLS.filter((cell) => rowOf(cell) < rows && columnOf(cell) < columns);
  const targets = [...new Set(Array.from({ length: seed % 14 }, () => pick(inside, random)))];
  const shots = shotsAt(shipsOf(rules, pick(layouts, random)), targets);
  const outside = shotsAt(
    [],
    CELLS.filter((cell) => !inside.includes(cell)),
  );

  const sunk = sunkShips(shots).map(({ index }) => index);
  const expected = { layouts: 0, cells: new Float64Array(100) };
  for (const layout of layouts) {
    const ships = shipsOf(rules, layout);
    const covered = new Set(ships.flatMap(cellsOf));
    if (shots.some(({ cell, result }) => covered.has(cell) === (result === 'miss'))) continue;
    if (JSON.stringify(shotsAt(ships, targets)) !== JSON.stringify(shots)) continue;
    expected.layouts++;
    for (const cell of ships.filter((s) => !sunk.includes(s.index)).flatMap(cellsOf))
      expected.cells[cell]++;
  }
  const waters: Waters = { rules, shots: [...outside, ...shots] };
  return { sea: seaOf(waters), expected, open: inside.filter((cell) => !targets.includes(cell)) };
}

const withShips = (rules: Rules, ...indexes: number[]) => ({
  ...rules,
  ships: indexes.map((index) => rules.ships[index]),
});

test('the empty board has the published number of layouts', () => {
  const odds = oddsOf({ rules: classic, shots: [] });
  expect(odds).toMatchObject({ exact: true, layouts: 30_093_975_536 });
  expect(odds.cells.reduce((sum, chance) => sum + chance)).toBeCloseTo(17, 10);
});

test.each(positions)('$fleet after $shots.length shots has $layouts layouts', (position) => {
  const shots = shotsAt(fleet(position.fleet), cells(position.shots.join(' ')));
  const counts = countExactly(seaOf({ rules: classic, shots }));
  expect({ ...counts, cells: [...counts.cells] }).toEqual({
    layouts: position.layouts,
    cells: position.cells,
  });
});

test('on the whole board, counting agrees with trying every layout of three ships or fewer', () => {
  const rules = withShips(classic, 0, 2, 3);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const targets = CELLS.filter(() => random() < 0.3);
      const sea = seaOf({ rules, shots: shotsAt(randomFleet(rules, random), targets) });
      expect(countExactly(sea)).toEqual(countBySampling(sea, Infinity, random));
    }),
    { numRuns: 25 },
  );
});

test.each(positions)('sampling $fleet after $shots.length shots comes close', (position) => {
  const shots = shotsAt(fleet(position.fleet), cells(position.shots.join(' ')));
  const sampled = countBySampling(seaOf({ rules: classic, shots }), 20_000, seededRandom(1));
  const gaps = position.cells.map((count, cell) =>
    Math.abs(sampled.cells[cell] / sampled.layouts - count / position.layouts),
  );
  expect(sampled.layouts / position.layouts).toBeCloseTo(1, 1);
  expect(Math.max(...gaps)).toBeLessThan(0.015);
});

describe.each([
  ['the classic fleet', classic, [4, 5]],
  ['four ships', withShips(classic, 1, 2, 3, 4), [4, 4]],
  ['three ships', withShips(classic, 0, 2, 4), [5, 5]],
  ['ships that may not touch', withShips(russian, 1, 3, 6, 7), [4, 5]],
])('beside a brute force, with %s on a small board', (_, rules, size) => {
  const inside = (cell: number) => rowOf(cell) < size[0] && columnOf(cell) < size[1];
  const layouts = layoutsWithin(rules, inside);

  test('the counts and the possible cells agree', () => {
    expect(layouts.length).toBeGreaterThan(500);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { sea, expected, open } = smallGame(rules, size, layouts, seed);
        const possible = open.filter((cell) => expected.cells[cell] > 0);
        expect(open.filter((cell) => isPossible(sea, cell))).toEqual(possible);
        if (rules.touching && sea.afloat.length > 0) expect(countExactly(sea)).toEqual(expected);
        expect(countBySampling(sea, Infinity, seededRandom(seed))).toEqual(expected);
      }),
      { numRuns: 25 },
    );
  });

  test.each([3, 6, 9])('sampling comes close after %i shots', (seed) => {
    const { sea, expected } = smallGame(rules, size, layouts, seed);
    const sampled = countBySampling(sea, 20_000, seededRandom(seed));
    expect(sampled.layouts / expected.layouts).toBeCloseTo(1, 1);
    for (const cell of CELLS) {
      expect(sampled.cells[cell] / sampled.layouts).toBeCloseTo(
        expected.cells[cell] / expected.layouts,
        1,
      );
    }
  });
});

test('odds under no-touch rules are called estimates, and are the same each time', () => {
  const odds = oddsOf({ rules: russian, shots: [] });
  expect(odds.exact).toBe(false);
  expect(oddsOf({ rules: russian, shots: [] })).toEqual(odds);
});

test('estimates for mirror-image cells of the empty board are within 3 points', () => {
  const { cells } = oddsOf({ rules: russian, shots: [] });
  const mirrors = (cell: number) => [99 - cell, cell + 9 - 2 * columnOf(cell)];
  const gaps = CELLS.flatMap((cell) => mirrors(cell).map((other) => cells[cell] - cells[other]));
  expect(Math.max(...gaps)).toBeLessThan(0.03);
});

test('a sunk fleet has one layout, and answers that nothing fits have none', () => {
  const none = Array(100).fill(0);
  const sunk = shotsAt(fleet(ROWS), fleet(ROWS).flatMap(cellsOf));
  expect(oddsOf({ rules: classic, shots: sunk })).toEqual({ exact: true, layouts: 1, cells: none });
  const empty = shotsAt([], CELLS.slice(0, 90));
  expect(oddsOf({ rules: classic, shots: empty })).toMatchObject({ layouts: 0, cells: none });
});
