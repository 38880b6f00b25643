import { expect, test } from 'vitest';
import { parseCell } from '../../../game/cell';
import { formatFleet, parseFleet } from '../../../game/fleet';
import { RULES } from '../../../game/rules';
import { answerShot } from '../../../game/shots';
import { readCell, readFleet, requests } from './protocol';

const FLEET = 'A1h C3v J6h E9v G1h';
const { classic, russian } = RULES;
const fleet = parseFleet(classic, FLEET).value;
const board = (...cells: string[]) =>
  cells.reduce((shots, cell) => [...shots, answerShot(fleet, shots, parseCell(cell).value)], []);

test('a request to aim names no ship until it has sunk', () => {
  expect(JSON.stringify(requests.aim(classic, board('B7', 'A1', 'G2', 'G1')))).toBe(
    '{"version":1,"type":"aim","rules":"classic","ships":[5,4,3,3,2],"touching":true,"shots":[' +
      '{"cell":"B7","result":"miss"},{"cell":"A1","result":"hit"},{"cell":"G2","result":"hit"},' +
      '{"cell":"G1","result":"sunk","cells":["G1","G2"]}]}',
  );
});

test.each(['{"cell":"B7"}', '{ "cell": " b7 ", "why": [1] }', '{"Cell":"B07"}'])(
  '%s fires at B7',
  (line) => expect(readCell(line, [[]])).toEqual({ ok: true, value: 16 }),
);

test.each([
  ['B7', 'is not JSON'],
  ["{'cell': 'B7'}", 'is not JSON'],
  ['{', 'on one line'],
  ['null', 'does not answer "aim"'],
  ['"B7"', 'does not answer "aim"'],
  ['{"cell":16}', 'does not answer "aim"'],
  ['{"cell":"B0"}', 'names no cell'],
  ['{"cell":"K1"}', 'names no cell'],
  ['{"cell":"a1"}', 'fires at A1 a second time'],
])('%s is no shot', (line, cause) => {
  expect(readCell(line, [board('A1')]).message).toContain(cause);
});

test('in a melee, a cell has to be new on one board only', () => {
  expect(readCell('{"cell":"A1"}', [board('A1'), []]).ok).toBe(true);
  expect(readCell('{"cell":"A1"}', [board('A1'), board('A1')]).ok).toBe(false);
});

test.each([[FLEET.split(' ')], [FLEET], [FLEET.toLowerCase()]])('%j is a fleet', (given) => {
  expect(formatFleet(readFleet(JSON.stringify({ fleet: given }), classic).value)).toBe(FLEET);
});

test.each([
  [undefined, classic, 'does not answer "hide"'],
  [[['A1', 'h']], classic, 'does not answer "hide"'],
  ['A7h B1h C1h D1h E1h', classic, 'The Carrier at A7 runs off the board.'],
  [FLEET, russian, 'has 10 ships, not 5'],
  ['A1h B1h C5h E1h E4h E7h G1h G3h G5h G7h', russian, 'touch'],
])('%j is no fleet', (given, rules, cause) => {
  expect(readFleet(JSON.stringify({ fleet: given }), rules).message).toContain(cause);
});
