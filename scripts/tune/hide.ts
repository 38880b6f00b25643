import { foldedIndex, hiderFor } from '../../src/game/computer/hiding';
import type { Random } from '../../src/game/random';
import { fleetSize, type Rules } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { add, at } from '../../src/game/vector';

const HALF = 5;
const mirrored = (index: number): number => (index % HALF) * HALF + Math.floor(index / HALF);

/** One round of proportional fitting: a cell that is too seldom covered pulls harder. */
export function evenOut(rules: Rules, pulls: number[], fleets: number, random: Random): number[] {
  const hide = hiderFor(rules, pulls);
  const seen = new Float64Array(pulls.length);
  for (let fleet = 0; fleet < fleets; fleet++) {
    for (const cell of hide(random).flatMap(cellsOf)) add(seen, foldedIndex(cell), 1);
  }
  const wanted = (fleets * fleetSize(rules)) / pulls.length;
  const shares = pulls.map(
    (_, index) => (at(seen, index) + at(seen, mirrored(index))) / 2 / wanted,
  );
  console.log(
    `from ${Math.min(...shares).toFixed(3)} to ${Math.max(...shares).toFixed(3)} of even`,
  );
  // A cell's neighbours are corrected at the same time, so a full correction would overshoot.
  return pulls.map((pull, index) => pull / (shares[index] ?? 1) ** 0.6);
}
