import { formatCell } from '../../game/cell';
import { cellsOf, type Ship } from '../../game/ship';
import { marksOf, type Mark, type Shot } from '../../game/waters';

/** What a cell shows, and what a screen reader calls it. */
export interface Face {
  readonly name: string;
  readonly mark: Mark;
  readonly hasShip: boolean;
}

/** `blank` is the word for a cell with no shot and no known ship. */
export function facesOf(
  shots: readonly Shot[],
  ships: readonly Ship[],
  blank: 'water' | 'unexplored',
): Face[] {
  const names = new Map(ships.flatMap((ship) => cellsOf(ship).map((cell) => [cell, ship.name])));
  return marksOf(shots).map((mark, cell) => {
    const ship = names.get(cell);
    const words = {
      unexplored: ship ?? blank,
      miss: 'miss',
      hit: 'hit',
      sunk: `sunk ${ship ?? 'ship'}`,
    };
    return { name: `${formatCell(cell)}, ${words[mark]}`, mark, hasShip: ship !== undefined };
  });
}
