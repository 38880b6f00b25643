import { expect, test } from 'vitest';
import { anyCell, anyFleet, fc } from '../../test/support/arbitraries';
import { english } from '../../test/support/english';
import { ROWS, cell, fleet, layout, valueOf } from '../../test/support/notation';
import { checkFleet, formatFleet } from './fleet';
import { moveShip, turnShip } from './placing';
import { RULES } from './rules';

const { classic } = RULES;

test.each([
  ['A6h', true],
  ['A7h', false],
  ['B1h', false],
  ['A2h', true],
])('moving the carrier to %s is allowed: %s', (to, allowed) => {
  expect(moveShip(classic, fleet(ROWS), 0, layout(to)[0]).ok).toBe(allowed);
});

test.each([
  [0, 'B1h', 'The Carrier at B1 overlaps the Battleship at B1.'],
  [1, 'A2h', 'The Battleship at A2 overlaps the Carrier at A1.'],
])('a clash leads with the ship that was moved', (index, to, words) => {
  expect(english(moveShip(classic, fleet(ROWS), index, layout(to)[0]))).toBe(words);
});

test.each([
  ['about its first cell', 'E4h', undefined, 'E4v'],
  ['about the cell that was clicked', 'E4h', 'E6', 'C6v'],
  ['nudged back onto the board', 'I4h', undefined, 'F4v'],
  ['nudged past another ship', 'C1h', undefined, 'C2v'],
])('a ship turns %s', (_, from, about, to) => {
  const before = fleet(`${from} A1h F1v A6h J9h`);
  const turned = valueOf(turnShip(classic, before, 0, about ? cell(about) : undefined));
  expect(formatFleet(turned.slice(0, 1))).toBe(to);
});

test('turning moves one ship, and leaves a legal fleet or says that there is no room', () => {
  fc.assert(
    fc.property(anyFleet, fc.nat(4), anyCell, ({ rules, fleet }, index, about) => {
      const turned = turnShip(rules, fleet, index, about);
      if (!turned.ok) {
        expect(turned.code).toBe('fleet.no-room');
        return;
      }
      expect(checkFleet(rules, turned.value).ok).toBe(true);
      expect(turned.value[index].orientation).not.toBe(fleet[index].orientation);
      expect(turned.value.toSpliced(index, 1)).toEqual(fleet.toSpliced(index, 1));
    }),
  );
});

test('a ship that the fleet does not have is refused', () => {
  expect(turnShip(classic, fleet(ROWS), 5)).toMatchObject({ code: 'fleet.no-such-ship' });
  expect(moveShip(classic, fleet(ROWS), 5, layout('J1h')[0])).toMatchObject({ ok: false });
});
