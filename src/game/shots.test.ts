import { expect, test } from 'vitest';
import { anyFleet, anyShotOrder, fc } from '../../test/support/arbitraries';
import { ROWS, cell, cells, fleet, shotsAt } from '../../test/support/notation';
import { fleetSize } from './rules';
import { cellsOf } from './ship';
import { accuracy, marksOf, sunkShips } from './shots';

test('in any order of fire, each ship sinks once, on its last cell, and water is a miss', () => {
  fc.assert(
    fc.property(anyFleet, anyShotOrder, ({ rules, fleet }, order) => {
      const shots = shotsAt(fleet, order);
      expect(shots.filter(({ result }) => result !== 'miss')).toHaveLength(fleetSize(rules));
      expect(sunkShips(shots)).toHaveLength(fleet.length);
      for (const ship of fleet) {
        const last = Math.max(...cellsOf(ship).map((part) => order.indexOf(part)));
        expect(shots[last]).toEqual({ cell: order[last], result: 'sunk', ship });
      }
    }),
  );
});

test('a hit does not name its ship, and a sinking marks all of it', () => {
  const shots = shotsAt(fleet(ROWS), cells('J1 A1 E1 E2'));
  expect(shots[1]).toEqual({ cell: cell('A1'), result: 'hit' });
  const marks = marksOf(shots);
  const seen = cells('J1 A1 E1 E2 E3').map((at) => marks[at]);
  expect(seen).toEqual(['miss', 'hit', 'sunk', 'sunk', 'unexplored']);
  expect([accuracy([]), accuracy(shots)]).toEqual([0, 0.75]);
});
