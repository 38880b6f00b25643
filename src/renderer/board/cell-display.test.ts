import { expect, it } from 'vitest';
import { RULES } from '../../game/rules';
import { shipAt } from '../../game/ship';
import type { Shot } from '../../game/shots';
import { cellDisplays, describeCell, type CellDisplay } from './cell-display';

const named = (cells: CellDisplay[]) =>
  cells.map((display, cell) => ({ ...display, name: describeCell(cell, display) }));

const cruiser = shipAt(RULES.classic, 2, { cell: 20, orientation: 'h' });
const destroyer = shipAt(RULES.classic, 4, { cell: 0, orientation: 'h' });
const shots: Shot[] = [
  { cell: 0, result: 'hit' },
  { cell: 1, result: 'sunk', ship: destroyer },
  { cell: 16, result: 'miss' },
  { cell: 20, result: 'hit' },
];

it.each([
  [0, 'A1, sunk Destroyer', 'A1, sunk Destroyer'],
  [1, 'A2, sunk Destroyer', 'A2, sunk Destroyer'],
  [16, 'B7, miss', 'B7, miss'],
  [20, 'C1, hit', 'C1, hit'],
  [21, 'C2, Cruiser', 'C2, unexplored'],
  [99, 'J10, water', 'J10, unexplored'],
])('names cell %i "%s" for its owner and "%s" for the shooter', (cell, own, enemy) => {
  expect(named(cellDisplays(shots, [cruiser, destroyer], 'water'))[cell]?.name).toBe(own);
  expect(named(cellDisplays(shots, [destroyer], 'unexplored'))[cell]?.name).toBe(enemy);
});

it('marks clear water, but never over a shot or a ship', () => {
  const clear = [10, 16, 21];
  const enemy = named(cellDisplays(shots, [cruiser], 'unexplored', clear));
  expect(clear.map((cell) => enemy[cell])).toMatchObject([
    { name: 'B1, must be water', mark: 'clear' },
    { name: 'B7, miss', mark: 'miss' },
    { name: 'C2, Cruiser', mark: 'unexplored' },
  ]);
  expect(named(cellDisplays(shots, [], 'water', clear))[10]?.name).toBe(
    'B1, water, next to a ship',
  );
});
