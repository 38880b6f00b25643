import { CELLS, corners, type Cell } from './cell';
import { marginOf } from './ship';
import { marksOf, type Waters } from './shots';

/**
 * The unexplored cells that must be water because ships may not touch: those around a sunk ship,
 * and, since ships are straight, those diagonal to any hit.
 */
export function clearWater({ rules, shots }: Waters): Cell[] {
  if (rules.touching) return [];
  const ruledOut = new Set(
    shots.flatMap((shot) => {
      if (shot.result === 'sunk') return marginOf(shot.ship);
      return shot.result === 'hit' ? corners(shot.cell) : [];
    }),
  );
  const marks = marksOf(shots);
  return CELLS.filter((cell) => ruledOut.has(cell) && marks[cell] === 'unexplored');
}
