import { CELLS, besides, columnOf, rowOf, step, type Cell } from '../cell';
import { pick, type Random } from '../random';
import { marksOf, type Waters } from '../waters';

/** Hunts on a checkerboard, tries the cells beside a hit, and follows a line of hits to its ends. */
export function huntAndTarget({ shots }: Waters, random: Random): Cell {
  const marks = marksOf(shots);
  const isHit = (cell: Cell | undefined): boolean => cell !== undefined && marks[cell] === 'hit';
  const extendsLine = (cell: Cell): boolean =>
    besides(cell).some(
      (hit) =>
        isHit(hit) && isHit(step(hit, rowOf(hit) - rowOf(cell), columnOf(hit) - columnOf(cell))),
    );

  const open = CELLS.filter((cell) => marks[cell] === 'unexplored');
  const besideHits = open.filter((cell) => besides(cell).some(isHit));
  const choices = [
    besideHits.filter(extendsLine),
    besideHits,
    open.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 0),
  ];
  return pick(choices.find((cells) => cells.length > 0) ?? open, random);
}
