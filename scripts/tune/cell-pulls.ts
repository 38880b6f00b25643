import { CELLS } from '../../src/game/cell';
import { fleetDrawer } from '../../src/game/computer/berth-weights';
import { FOLDED_COUNT, foldedIndex, weighByFolds } from '../../src/game/computer/fold';
import type { Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { cellsOf } from '../../src/game/ship';
import { add, at, sum } from '../../src/game/vector';

const ROUNDS = 40;
/** A cell's neighbours are corrected at the same time, so a full correction would overshoot. */
const DAMPING = 0.5;

function foldedShares(counts: readonly number[]): Float64Array {
  const shares = new Float64Array(FOLDED_COUNT);
  const total = sum(counts);
  counts.forEach((count, cell) => {
    add(shares, foldedIndex(cell), count / total);
  });
  return shares;
}

/**
 * A pull for each folded cell, such that fleets drawn by them cover the cells in the `wanted`
 * proportions. In each round, a cell that was too seldom covered pulls harder.
 */
export function fitPulls(
  rules: Rules,
  wanted: readonly number[],
  fleets: number,
  random: Random,
): Float64Array {
  const shares = foldedShares(wanted);
  let pulls = new Float64Array(FOLDED_COUNT).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    const draw = fleetDrawer(rules, weighByFolds(pulls));
    const counts = CELLS.map(() => 0);
    for (let fleet = 0; fleet < fleets; fleet++) {
      for (const cell of draw(random).flatMap(cellsOf)) counts[cell] = (counts[cell] ?? 0) + 1;
    }
    const seen = foldedShares(counts);
    pulls = pulls.map((pull, index) => pull * (at(shares, index) / at(seen, index)) ** DAMPING);
  }
  return pulls;
}
