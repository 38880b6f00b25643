import { formatCell, type Cell } from '../../game/cell';
import { shipName, type ShipName } from '../../game/rules';
import { cellsOf, type Ship } from '../../game/ship';
import { marksOf, type Mark, type Shot } from '../../game/shots';
import { t } from '../text/language';

/** What a cell with no shot and no known ship is, to its owner and to the shooter. */
export type Blank = 'water' | 'unexplored';

/** What a cell shows. It has no words, so that a hundred of them cost next to nothing to make. */
export interface CellDisplay {
  /**
   * `clear` is water that no ship may be in, because it is next to one. `explored` is for a board
   * that stands for several, which have each had their own answer there.
   */
  readonly mark: Mark | 'clear' | 'explored';
  readonly ship: ShipName | undefined;
  readonly blank: Blank;
}

/** What a screen reader calls a cell. */
export function describeCell(place: Cell, { mark, ship: name, blank }: CellDisplay): string {
  const cell = formatCell(place);
  const ship = name && shipName({ name });
  switch (mark) {
    case 'unexplored':
      return ship ? t('board.cell.ship', { cell, ship }) : t(`board.cell.${blank}`, { cell });
    case 'clear':
      return t(blank === 'water' ? 'board.cell.beside-ship' : 'board.cell.must-be-water', { cell });
    case 'sunk':
      return ship ? t('board.cell.sunk', { cell, ship }) : t('board.cell.sunk-unknown', { cell });
    default:
      return t(`board.cell.${mark}`, { cell });
  }
}

/** Those of the `clear` cells that are blank are marked as water that no ship may be in. */
export function cellDisplays(
  shots: readonly Shot[],
  ships: readonly Ship[],
  blank: Blank,
  clear: readonly Cell[] = [],
): CellDisplay[] {
  const shipsByCell = new Map(ships.flatMap((ship) => cellsOf(ship).map((cell) => [cell, ship])));
  return marksOf(shots).map((shot, cell) => {
    const ship = shipsByCell.get(cell);
    const isBlank = shot === 'unexplored' && ship === undefined;
    const mark = isBlank && clear.includes(cell) ? 'clear' : shot;
    return { mark, ship: ship?.name, blank };
  });
}
