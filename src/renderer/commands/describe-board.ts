import { ROW_LETTERS, SIZE, cellAt, formatCell, type Cell } from '../../game/cell';
import { clearWater } from '../../game/clear-water';
import { shipName } from '../../game/rules';
import { cellsOf, covers, type Hull, type Ship } from '../../game/ship';
import { marksOf, sunkShips, type Shot, type Waters, type Mark } from '../../game/shots';
import { formatShortList } from '../text/format';
import { t } from '../text/language';
import type { Line } from './parse';

export function span(cells: readonly Cell[]): string {
  const [from = '', ...rest] = cells.map(formatCell);
  const to = rest.at(-1);
  return to === undefined ? from : t('reply.span', { from, to });
}

/** Where a ship lies, as in "A1 to A5". */
export const describePlacement = (hull: Hull): string => span(cellsOf(hull));

/** One board, as far as the player knows it. */
export interface KnownBoard extends Waters {
  readonly whose: 'own' | 'enemy';
  /** Its owner's name, where two players share the screen. */
  readonly owner?: string;
  /** Those in plain view. Sunk ships need not be listed. */
  readonly ships: readonly Ship[];
}

/** Neighbouring cells that read alike. They are said as one, since ten cells are long to listen to. */
interface Run {
  readonly cells: Cell[];
  readonly mark: Mark;
  readonly ship: Ship | undefined;
  readonly mustBeWater: boolean;
}

export const cellsAlong = ({ axis, index }: Line): Cell[] =>
  Array.from({ length: SIZE }, (_, along) =>
    axis === 'row' ? cellAt(index, along) : cellAt(along, index),
  );

function runsAlong(board: KnownBoard, line: Line): Run[] {
  const clear = board.whose === 'enemy' ? clearWater(board) : [];
  const marks = marksOf(board.shots);
  const known = [...board.ships, ...sunkShips(board.shots)];
  const runs: Run[] = [];

  for (const cell of cellsAlong(line)) {
    const ship = known.find((candidate) => covers(candidate, cell));
    const mark = marks[cell] ?? 'unexplored';
    const mustBeWater = mark === 'unexplored' && !ship && clear.includes(cell);
    const run = runs.at(-1);
    if (run?.mark === mark && run.ship === ship && run.mustBeWater === mustBeWater)
      run.cells.push(cell);
    else runs.push({ cells: [cell], mark, ship, mustBeWater });
  }
  return runs;
}

function readRun(run: Run, { whose }: KnownBoard): string {
  const { mark, ship, mustBeWater } = run;
  const cells = span(run.cells);
  if (ship) return t(`reply.ship-run.${mark}`, { cells, ship: shipName(ship) });
  if (mustBeWater) return t('reply.run.must-be-water', { cells });
  if (mark === 'unexplored' && whose === 'own') return t('reply.run.water', { cells });
  return t(`reply.run.${mark}`, { cells });
}

export function readRuns(
  whose: KnownBoard['whose'],
  { axis, index }: Line,
  runs: string[],
  owner?: string,
): string {
  return t(`reply.${owner === undefined ? whose : 'named'}.${axis}`, {
    player: owner ?? '',
    line: axis === 'row' ? ROW_LETTERS.charAt(index) : index + 1,
    runs: formatShortList(runs),
  });
}

export function readLine(board: KnownBoard, line: Line): string {
  const runs = runsAlong(board, line).map((run) => readRun(run, board));
  return readRuns(board.whose, line, runs, board.owner);
}

/** Where a ship lies, and what the shots at its board have done to it. */
export function readShip(ship: Ship, shots: readonly Shot[]): string {
  const hits = cellsOf(ship).filter((cell) => shots.some((shot) => shot.cell === cell));
  const place = { ship: shipName(ship), cells: describePlacement(ship) };
  if (hits.length === 0) return t('reply.ship.whole', place);
  if (hits.length === ship.length) return t('reply.ship.sunk', place);
  return t('reply.ship.hit', { ...place, hits: formatShortList(hits.map(formatCell)) });
}

export function readAfloat({ rules, shots }: Waters, player?: string): string {
  const sunk = sunkShips(shots).map(({ index }) => index);
  const afloat = rules.ships
    .filter((_, index) => !sunk.includes(index))
    .map((ship) => t('reply.ship-and-length', { ship: shipName(ship), length: ship.length }));
  const [ships, none] = [formatShortList(afloat), afloat.length === 0];
  if (player === undefined) return none ? t('reply.none-afloat') : t('reply.afloat', { ships });
  return none
    ? t('reply.named.none-afloat', { player })
    : t('reply.named.afloat', { player, ships });
}
