import { describe, expect, test } from 'vitest';
import { ROWS, cell, cells, fleet, shotsAt } from '../../../test/support/notation';
import { CELLS, besides, corners, formatCell } from '../cell';
import { checkFleet, randomFleet } from '../fleet';
import { oddsOf } from '../odds/odds';
import { seededRandom } from '../random';
import { RULES } from '../rules';
import { cellsOf, marginOf } from '../ship';
import { sunkShips } from '../shots';
import { LEVELS } from './levels';
import { STRATEGIES, sinkFleet } from './strategy';

const { classic, russian } = RULES;

function games(level: string, count: number, rules = classic) {
  const [hiding, aiming] = [seededRandom('test fleets'), seededRandom('test aim')];
  return Array.from({ length: count }, () =>
    sinkFleet(STRATEGIES[level].aim, rules, randomFleet(rules, hiding), aiming),
  );
}

describe.each(LEVELS)('%s', (level) => {
  const { aim, hide } = STRATEGIES[level];

  test('gives the same shot for the same seed and answers, whatever the fleet', () => {
    const [one, other] = [ROWS, 'A1v F5h G5h H5h I5h'].map((text) => {
      const shots = shotsAt(fleet(text), cells('J10 A1 D8'));
      return aim({ rules: classic, shots }, seededRandom(7));
    });
    expect(one).toBe(other);
  });

  test('never fires where the exact odds are nil', () => {
    for (const shots of games(level, 2)) {
      for (const [index, { cell }] of [...shots.entries()].slice(25)) {
        const { cells } = oddsOf({ rules: classic, shots: shots.slice(0, index) });
        expect(cells[cell]).toBeGreaterThan(0);
      }
    }
  });

  test('under no-touch rules, keeps clear of wrecks and of the corners of hits', () => {
    for (const shots of games(level, 5, russian)) {
      for (const [index, shot] of shots.entries()) {
        const earlier = shots.slice(0, index);
        const struck = earlier.filter(({ result }) => result !== 'miss').map((s) => s.cell);
        const water = [...sunkShips(earlier).flatMap(marginOf), ...struck.flatMap(corners)];
        expect([...water, ...earlier.map((s) => s.cell)]).not.toContain(shot.cell);
      }
    }
  });

  test('still finds a cell when a cheat has given answers that no fleet fits', () => {
    const walledIn = [{ cell: 44, result: 'hit' as const }, ...shotsAt([], besides(44))];
    const allHits = cells('A1 C3 E5 G7 I9 A9 C7 G3 I1 E1 E9 J5').map((at) => ({
      cell: at,
      result: 'hit' as const,
    }));
    for (const shots of [walledIn, allHits, shotsAt([], CELLS.slice(0, 99))]) {
      for (const rules of [classic, russian]) {
        const target = aim({ rules, shots }, seededRandom(1));
        expect(CELLS.filter((at) => !shots.some((shot) => shot.cell === at))).toContain(target);
      }
    }
  });

  test.each([classic, russian])('hides a legal $name fleet', (rules) => {
    expect(checkFleet(rules, hide(rules, seededRandom(level))).ok).toBe(true);
  });
});

test.each(['normal', 'hard', 'expert'])(
  '%s follows two hits in line under no-touch rules',
  (level) => {
    const shots = cells('E5 E6').map((at) => ({ cell: at, result: 'hit' as const }));
    for (let seed = 0; seed < 20; seed++) {
      const target = STRATEGIES[level].aim({ rules: russian, shots }, seededRandom(seed));
      expect([cell('E4'), cell('E7')]).toContain(target);
    }
  },
);

describe('the expert', () => {
  test('opens differently from game to game', () => {
    const random = seededRandom('openings');
    const openings = Array.from({ length: 100 }, () => {
      const fired: number[] = [];
      while (fired.length < 3) {
        fired.push(STRATEGIES.expert.aim({ rules: classic, shots: shotsAt([], fired) }, random));
      }
      return fired.map(formatCell);
    });
    expect(new Set(openings.map(([first]) => first)).size).toBeGreaterThanOrEqual(8);
    expect(new Set(openings.map(String)).size).toBeGreaterThan(50);
  });

  // A uniformly random fleet is on a corner 8% of the time, and in the middle 21%.
  test('hides its fleet on every cell about equally often', () => {
    const [rules, count, even, within] = [classic, 5000, 0.17, 0.02];
    const random = seededRandom('hiding');
    const seen = CELLS.map(() => 0);
    for (let game = 0; game < count; game++) {
      for (const at of STRATEGIES.expert.hide(rules, random).flatMap(cellsOf)) seen[at]++;
    }
    expect(Math.max(...seen.map((times) => Math.abs(times / count - even)))).toBeLessThan(within);
  });
});
