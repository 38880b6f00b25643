import { describe, expect, test } from 'vitest';
import { anyFleet, anyPlacement, anyRules, fc } from '../../test/support/arbitraries';
import { english } from '../../test/support/english';
import { ROWS } from '../../test/support/notation';
import { besides, corners } from './cell';
import { checkFleet, formatFleet, hullsOf, parseFleet, randomFleet } from './fleet';
import { seededRandom } from './random';
import { RULES, fleetSize, type Rules } from './rules';
import { cellsOf, clash, isOnBoard } from './ship';

describe('parseFleet', () => {
  test.each([
    ['A6h B1h C1h D1h E1h', 'A6h B1h C1h D1h E1h'],
    [' a1H, b1h;c1h\td1h  "e1h" ', ROWS],
  ])('reads %j', (text, tidy) => {
    const fleet = parseFleet(RULES.classic, text);
    expect(fleet.ok && formatFleet(fleet.value)).toBe(tidy);
  });

  test.each([
    ['classic', 'A7h B1h C1h D1h E1h', 'The Carrier at A7 runs off the board.'],
    ['classic', 'G1v B2h C2h D2h E2h', 'The Carrier at G1 runs off the board.'],
    ['classic', 'A1h A5v C1h D1h E1h', 'The Battleship at A5 overlaps the Carrier at A1.'],
    ['classic', 'A1h B1h C1h D1h', 'A classic fleet has 5 ships, not 4.'],
    ['classic', 'A1 B1h C1h D1h E1h', '"A1" needs h or v'],
    ['classic', 'K1h B1h C1h D1h E1h', 'rows are A to J'],
    ['russian', 'A1h B5h E1h G1h G4h G7h J1h J3h J5h J7h', 'B5 touches the Battleship at A1.'],
  ] as const)('refuses the %s fleet %j', (rules, text, cause) => {
    const fleet = parseFleet(RULES[rules], text);
    expect(fleet.ok || english(fleet)).toContain(cause);
  });

  test('undoes formatFleet', () => {
    fc.assert(
      fc.property(anyFleet, ({ rules, fleet }) => {
        expect(parseFleet(rules, formatFleet(fleet))).toEqual({ ok: true, value: fleet });
      }),
    );
  });
});

test('two ships clash exactly when a cell of one is on, or under no-touch rules by, the other', () => {
  const hull = fc
    .tuple(anyPlacement, fc.integer({ min: 1, max: 5 }))
    .map(([placement, length]) => ({ ...placement, length }))
    .filter(isOnBoard);
  fc.assert(
    fc.property(anyRules, hull, hull, (rules, a, b) => {
      const near = (cell: number) => (rules.touching ? [] : [...besides(cell), ...corners(cell)]);
      const taken = new Set(cellsOf(a).flatMap((cell) => [cell, ...near(cell)]));
      expect(clash(rules, a, b)).toBe(cellsOf(b).some((cell) => taken.has(cell)));
    }),
    { numRuns: 3000 },
  );
});

describe('randomFleet', () => {
  test('is legal and covers as many cells as the rules say', () => {
    fc.assert(
      fc.property(anyFleet, ({ rules, fleet }) => {
        expect(checkFleet(rules, fleet).ok).toBe(true);
        expect(new Set(fleet.flatMap(cellsOf)).size).toBe(fleetSize(rules));
      }),
    );
  });

  // Placing ship by ship would put the first ship everywhere equally often.
  test('gives the first ship each place in proportion to the layouts that have it there', () => {
    const long = { name: 'Carrier', length: 9 } as const;
    const rules: Rules = { ...RULES.russian, ships: [long, long] };
    const hulls = hullsOf(9);
    const layouts = hulls.map((a) => hulls.filter((b) => !clash(rules, a, b)).length);
    const total = layouts.reduce((sum, count) => sum + count);

    const draws = 60_000;
    const random = seededRandom('uniform');
    const seen = new Map<string, number>();
    for (let draw = 0; draw < draws; draw++) {
      const first = formatFleet(randomFleet(rules, random).slice(0, 1));
      seen.set(first, (seen.get(first) ?? 0) + 1);
    }
    const chiSquare = (expected: (index: number) => number) =>
      hulls.reduce((sum, hull, index) => {
        const count = seen.get(formatFleet([hull])) ?? 0;
        return sum + (count - expected(index)) ** 2 / expected(index);
      }, 0);
    const criticalAtOnePerMille = 72.1;
    expect(chiSquare((i) => (draws * layouts[i]) / total)).toBeLessThan(criticalAtOnePerMille);
    expect(chiSquare(() => draws / hulls.length)).toBeGreaterThan(criticalAtOnePerMille);
  });
});
