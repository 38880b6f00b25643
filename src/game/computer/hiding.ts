import { SIZE, columnOf, rowOf, type Cell } from '../cell';
import { drawFleet, type Fleet } from '../fleet';
import { berthsOf, type Berth } from '../odds/berth';
import { pick, type Random } from '../random';
import type { Rules } from '../rules';
import { tuningFor } from './tuning';

const HALF = SIZE / 2;

/** Where a cell falls in the top-left quarter when the board is folded twice. */
export function foldedIndex(cell: Cell): number {
  const fold = (line: number): number => Math.min(line, SIZE - 1 - line);
  return fold(rowOf(cell)) * HALF + fold(columnOf(cell));
}

/** Draws fleets with a probability in proportion to the product of their cells' pulls. */
export function hiderFor(rules: Rules, pulls: readonly number[]): (random: Random) => Fleet {
  const pullOf = ({ cells }: Berth): number =>
    cells.reduce((product, cell) => product * (pulls[foldedIndex(cell)] ?? 1), 1);
  const strongest = new Map(
    rules.ships.map(({ length }) => [length, Math.max(...berthsOf(length).map(pullOf))]),
  );
  return (random) =>
    drawFleet(rules, (length) => {
      for (;;) {
        const berth = pick(berthsOf(length), random);
        if (random() * (strongest.get(length) ?? 1) < pullOf(berth)) return berth;
      }
    });
}

/**
 * A uniformly random fleet is in the middle nearly three times as often as in a corner, which a good
 * shooter exploits. Pulling ships outward by the right amounts makes every cell as good as any other.
 */
export function hideEvenly(rules: Rules, random: Random): Fleet {
  return hiderFor(rules, tuningFor(rules.touching).hide)(random);
}
