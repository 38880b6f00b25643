import { formatCell, type Cell } from '../../game/cell';
import { cellsOf, type Ship } from '../../game/ship';
import { marksOf, type Mark, type Shot } from '../../game/waters';

/** What a cell shows, and what a screen reader calls it. */
export interface CellDisplay {
  readonly name: string;
  /** `clear` is water that no ship may be in, because it is next to one. */
  readonly mark: Mark | 'clear';
  readonly hasShip: boolean;
}

/** `blank` is the word for a cell with no shot and no known ship; `clear` marks some of those. */
export function cellDisplays(
  shots: readonly Shot[],
  ships: readonly Ship[],
  blank: 'water' | 'unexplored',
  clear: readonly Cell[] = [],
): CellDisplay[] {
  const names = new Map(ships.flatMap((ship) => cellsOf(ship).map((cell) => [cell, ship.name])));
  return marksOf(shots).map((shot, cell) => {
    const ship = names.get(cell);
    const isBlank = shot === 'unexplored' && ship === undefined;
    const mark = isBlank && clear.includes(cell) ? 'clear' : shot;
    const words = {
      unexplored: ship ?? blank,
      clear: blank === 'water' ? 'water, next to a ship' : 'must be water',
      miss: 'miss',
      hit: 'hit',
      sunk: `sunk ${ship ?? 'ship'}`,
    };
    return { name: `${formatCell(cell)}, ${words[mark]}`, mark, hasShip: ship !== undefined };
  });
}
