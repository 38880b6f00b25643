import { inEnglish } from '../../../../locales/english';
import { formatCell, parseCell, type Cell } from '../../../game/cell';
import { parseFleet, type Fleet, type Layout } from '../../../game/fleet';
import { succeed } from '../../../game/result';
import type { Rules } from '../../../game/rules';
import { cellsOf, formatPlacement, type Ship } from '../../../game/ship';
import type { Shot } from '../../../game/shots';
import { cannot, type CommandResult } from '../../flags/errors';

/** New fields and types of request leave it as it is. docs/servers-and-bots/bots.md describes it. */
const VERSION = 1;

/** The answers so far on one board. */
export type Board = readonly Shot[];

/** What a player is told once a game is over. */
export interface GameEnd {
  readonly rules: Rules;
  readonly result?: 'win' | 'lose' | 'none';
  readonly shots?: Board;
  readonly opponentFleet?: readonly Ship[];
  readonly opponentShots?: readonly Cell[];
  /** In a melee, those that were revealed. */
  readonly opponentFleets?: readonly Layout[];
}

const writeFleet = (fleet: Layout): string[] => fleet.map(formatPlacement);

const writeBoard = (board: Board) =>
  board.map((shot) => ({
    cell: formatCell(shot.cell),
    result: shot.result,
    ...(shot.result === 'sunk' && { cells: cellsOf(shot.ship).map(formatCell) }),
  }));

const request = (type: string, rules?: Rules) => ({
  version: VERSION,
  type,
  ...(rules && {
    rules: rules.name,
    ships: rules.ships.map(({ length }) => length),
    touching: rules.touching,
  }),
});

export const requests = {
  start: () => request('start'),
  hide: (rules: Rules) => request('hide', rules),
  aim: (rules: Rules, shots: Board, boards?: readonly Board[]) => ({
    ...request('aim', rules),
    shots: writeBoard(shots),
    boards: boards?.map(writeBoard),
  }),
  end: (end: GameEnd) => ({
    ...request('end', end.rules),
    result: end.result,
    shots: end.shots && writeBoard(end.shots),
    opponentFleet: end.opponentFleet && writeFleet(end.opponentFleet),
    opponentShots: end.opponentShots?.map(formatCell),
    opponentFleets: end.opponentFleets?.map(writeFleet),
  }),
};

export function readJson(line: string): CommandResult<unknown> {
  try {
    return succeed<unknown>(JSON.parse(line));
  } catch {
    return cannot(
      'is not JSON. Print each answer as JSON on one line, and the rest to standard error.',
    );
  }
}

/** Some languages capitalise the names of fields unless they are told not to. */
function readField(line: string, name: string): CommandResult<unknown> {
  const json = readJson(line);
  if (!json.ok) return json;
  const fields = Object.entries<unknown>({ ...(json.value as object) });
  return succeed(fields.find(([key]) => key.toLowerCase() === name)?.[1]);
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** A fleet is a list of placements, or one text as for `--fleet`. */
export function readFleet(line: string, rules: Rules): CommandResult<Fleet> {
  const field = readField(line, 'fleet');
  if (!field.ok) return field;
  const places = [field.value].flat();
  if (!places.every(isText)) {
    return cannot(
      'does not answer "hide". That takes a fleet, as in {"fleet": ["A1h", "C3v", …]}.',
    );
  }
  const fleet = parseFleet(rules, places.join(' '));
  return fleet.ok ? fleet : cannot(`has an illegal fleet. ${inEnglish(fleet)}`);
}

/** A shot has to be new on at least one of the boards. */
export function readCell(line: string, boards: readonly Board[]): CommandResult<Cell> {
  const field = readField(line, 'cell');
  if (!field.ok) return field;
  if (!isText(field.value)) {
    return cannot('does not answer "aim". That takes a cell, as in {"cell": "B7"}.');
  }
  const cell = parseCell(field.value);
  if (!cell.ok)
    return cannot('names no cell. The rows are A to J and the columns 1 to 10, as in B7.');
  const isRepeat = boards.every((shots) => shots.some((shot) => shot.cell === cell.value));
  return isRepeat ? cannot(`fires at ${formatCell(cell.value)} a second time.`) : cell;
}
