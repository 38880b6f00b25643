import { expect, test } from 'vitest';
import { anyShotOrder, fc } from '../../test/support/arbitraries';
import { cells, fleet, shotsAt } from '../../test/support/notation';
import { CELLS } from './cell';
import { clearWater } from './clear-water';
import { randomFleet } from './fleet';
import { seededRandom } from './random';
import { RULES } from './rules';
import { cellsOf, gap } from './ship';
import { sunkShips } from './shots';

const rules = RULES.russian;
const ships = fleet('C3h A7h E1h E5h E8h G1h G4h G6h G8h J10h', rules);

test.each([
  ['a miss', 'A1', ''],
  ['a hit', 'C4', 'B3 B5 D3 D5'],
  ['two hits in line', 'C4 C5', 'B3 B4 B5 B6 D3 D4 D5 D6'],
  ['a hit with a miss at its corner', 'C4 B3', 'B5 D3 D5'],
  ['a sinking in the corner', 'J10', 'I9 I10 J9'],
  ['a sinking at the edge', 'G1 G2', 'F1 F2 F3 G3 H1 H2 H3'],
])('finds the water after %s', (_, targets, water) => {
  expect(clearWater({ rules, shots: shotsAt(ships, cells(targets)) })).toEqual(cells(water));
});

test('rules out nothing where ships may touch', () => {
  expect(clearWater({ rules: RULES.streak, shots: shotsAt(ships, cells('C4 J10')) })).toEqual([]);
});

test('never names a ship or a shot, and leaves nothing open beside a sunk ship', () => {
  fc.assert(
    fc.property(fc.nat(), anyShotOrder, fc.nat(100), (seed, order, count) => {
      const hidden = randomFleet(rules, seededRandom(seed));
      const targets = order.slice(0, count);
      const shots = shotsAt(hidden, targets);
      const clear = clearWater({ rules, shots });

      const taken = [...hidden.flatMap(cellsOf), ...targets];
      expect(clear.filter((cell) => taken.includes(cell))).toEqual([]);
      const open = CELLS.filter((cell) => !clear.includes(cell) && !targets.includes(cell));
      const touchesWreck = (cell) =>
        sunkShips(shots).some((ship) => gap(ship, { cell, orientation: 'h', length: 1 }) < 2);
      expect(open.filter(touchesWreck)).toEqual([]);
    }),
  );
});
