import { CELLS, type Cell } from '../cell';
import { has } from '../cell-set';
import { isPossible } from '../odds/cover';
import type { Sea } from '../odds/sea';
import { pick, type Random } from '../random';
import type { Waters } from '../shots';

/** Cells that are equally good, worked out only if every better group has been ruled out. */
export type Tier = () => readonly Cell[];

/**
 * A random cell from the first tier that has one where a ship can be. Only a cheat's answers leave
 * none at all, and then any cell that has not been fired at will do.
 */
export function choose(waters: Waters, sea: Sea, tiers: readonly Tier[], random: Random): Cell {
  const unknown: Tier = () => CELLS.filter((cell) => !has(sea.known, cell));
  for (const tier of [...tiers, unknown]) {
    for (let cells = tier(); cells.length > 0;) {
      const cell = pick(cells, random);
      if (isPossible(sea, cell)) return cell;
      cells = cells.filter((other) => other !== cell);
    }
  }
  const unfired = CELLS.filter((cell) => waters.shots.every((shot) => shot.cell !== cell));
  return pick(unfired, random);
}
