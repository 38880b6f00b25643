import { ROW_LETTERS, SIZE, cellAt, formatCell, type Cell } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import { cellsOf, covers, type Hull, type Ship } from '../../game/ship';
import { marksOf, sunkShips, type Shot, type Waters } from '../../game/waters';
import type { Line } from './parse';

function span(cells: readonly Cell[]): string {
  const ends = cells.filter((_, at) => at === 0 || at === cells.length - 1);
  return ends.map(formatCell).join(' to ');
}

/** Where a ship lies, as in "A1 to A5". */
export const describePlacement = (hull: Hull): string => span(cellsOf(hull));

/** One board, as far as the player knows it. */
export interface KnownBoard extends Waters {
  /** Those in plain view. Sunk ships need not be listed. */
  readonly ships: readonly Ship[];
  /** The word for a cell with no shot and no known ship. */
  readonly blank: 'water' | 'unexplored';
}

/** Neighbours that read alike are said as one run, since ten cells are long to listen to. */
export function readLine(board: KnownBoard, { axis, index }: Line): string {
  const { shots, ships, blank } = board;
  const clear = blank === 'unexplored' ? clearWater(board) : [];
  const marks = marksOf(shots);
  const known = [...ships, ...sunkShips(shots)];
  const runs: { cells: Cell[]; words: string; ship: Ship | undefined }[] = [];

  for (let along = 0; along < SIZE; along++) {
    const cell = axis === 'row' ? cellAt(index, along) : cellAt(along, index);
    const ship = known.find((candidate) => covers(candidate, cell));
    const mark = marks[cell] === 'unexplored' ? undefined : marks[cell];
    const empty = clear.includes(cell) ? 'must be water' : blank;
    const words = [mark, ship?.name].filter(Boolean).join(' ') || empty;
    const run = runs.at(-1);
    if (run?.words === words && run.ship === ship) run.cells.push(cell);
    else runs.push({ cells: [cell], words, ship });
  }

  const name = axis === 'row' ? ROW_LETTERS.charAt(index) : String(index + 1);
  return `${axis} ${name}: ${runs.map(({ cells, words }) => `${span(cells)} ${words}`).join(', ')}.`;
}

/** Where a ship lies, and what the shots at its board have done to it. */
export function readShip(ship: Ship, shots: readonly Shot[]): string {
  const hits = cellsOf(ship).filter((cell) => shots.some((shot) => shot.cell === cell));
  const damage = hits.length > 0 ? `hit at ${hits.map(formatCell).join(', ')}` : 'not hit';
  return `${ship.name}, ${describePlacement(ship)}, ${hits.length === ship.length ? 'sunk' : damage}.`;
}

export function readAfloat({ rules, shots }: Waters): string {
  const sunk = sunkShips(shots).map(({ index }) => index);
  const afloat = rules.ships.filter((_, index) => !sunk.includes(index));
  if (afloat.length === 0) return 'No enemy ship is afloat.';
  const names = afloat.map(({ name, length }) => `${name} (${String(length)})`);
  return `Enemy ships afloat: ${names.join(', ')}.`;
}
