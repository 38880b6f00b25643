import { describe, expect, it } from 'vitest';
import { english } from '../../../../test/support/english';
import { CELLS, formatCell } from '../../../game/cell';
import { RULES } from '../../../game/rules';
import { shipAt } from '../../../game/ship';
import { answerShot } from '../../../game/shots';
import { commandsIn } from '../../commands/help';
import { parseTypedInput } from '../../commands/parse';
import { runCommand } from './commands';

const fleetOf = (rules) =>
  rules.ships.slice(0, 5).map((_, at) => shipAt(rules, at, { cell: at * 20, orientation: 'h' }));

function volley(by, cells, rules = RULES.classic) {
  const earlier = cells.map((cell) => ({ cell }));
  return cells.map((cell, at) => ({
    by,
    ...answerShot(fleetOf(rules), earlier.slice(0, at), cell),
  }));
}

const MATCH = {
  rules: RULES.classic,
  opponent: { name: '$& Grace' },
  fleet: fleetOf(RULES.classic),
  shots: [...volley('me', [80, 81, 83, 0]), ...volley('opponent', [1, 2, 80, 81, 9])],
};

const ask = (typed, change = {}) =>
  runCommand(parseTypedInput(typed).value, { ...MATCH, ...change });

describe('parseOrder', () => {
  it.each([
    ['row B', ['ROW b', 'row \u0432', ' rowb ', 'ｒｏｗ　Ｂ', 'row: B.']],
    ['my column 10', ['My  Column10', 'my col １０']],
    ['last 10', ['LAST10', 'last 10 shots']],
    ['fleet', ['Fleet', 'my fleet']],
    ['help', ['HELP!', '?']],
  ])('reads %s however it is typed', (plain, variants) => {
    expect(parseTypedInput(plain).ok).toBe(true);
    for (const typed of variants) expect(parseTypedInput(typed)).toEqual(parseTypedInput(plain));
  });

  it('takes no cell for a command, and no command for a cell', () => {
    for (const cell of CELLS) {
      const spaced = formatCell(cell).toLowerCase().replace(/\d/, ' $&');
      expect(parseTypedInput(spaced).value).toEqual({ kind: 'fire', cell });
    }
    for (const { typed } of [...commandsIn('match'), ...commandsIn('race')])
      expect(parseTypedInput(typed).value.kind).not.toBe('fire');
  });

  it.each([
    ['row K', 'A to J'],
    ['row 7', 'A to J'],
    ['row', 'A to J'],
    ['column 11', '1 to 10'],
    ['column', '1 to 10'],
    ['column B', '1 to 10'],
    ['last 0', 'how many'],
    ['status', 'help'],
    ['row B7', 'help'],
    ['K3', 'off the board'],
  ])('refuses %s', (typed, words) => {
    expect(english(parseTypedInput(typed))).toContain(words);
  });
});

describe('readBack', () => {
  it.each([
    [
      'row I',
      'Enemy waters, row I: I1 to I2 sunk Destroyer, I3 unexplored, I4 miss, I5 to I10 unexplored.',
    ],
    [
      'column 1',
      'Enemy waters, column 1: A1 hit, B1 to H1 unexplored, I1 sunk Destroyer, J1 unexplored.',
    ],
    [
      'my row A',
      'Your fleet, row A: A1 Carrier, A2 to A3 hit Carrier, A4 to A5 Carrier, A6 to A9 water, A10 miss.',
    ],
  ])('reads %s in runs', (typed, reply) => {
    expect(ask(typed)).toEqual([reply]);
  });

  it('says what must be water where ships may not touch', () => {
    const rules = RULES.russian;
    expect(ask('row B', { rules, shots: volley('me', [0], rules) })).toEqual([
      'Enemy waters, row B: B1 unexplored, B2 must be water, B3 to B10 unexplored.',
    ]);
  });

  it('names the survivors once they are revealed', () => {
    expect(ask('row C', { ending: { enemyFleet: MATCH.fleet } })[0]).toContain(
      'C1 to C4 Battleship',
    );
  });

  it('reads both fleets', () => {
    expect(ask('fleet')).toEqual([
      'Carrier, A1 to A5, hit at A2, A3.',
      'Battleship, C1 to C4, not hit.',
      'Cruiser, E1 to E3, not hit.',
      'Submarine, G1 to G3, not hit.',
      'Destroyer, I1 to I2, sunk.',
      'Enemy ships afloat: Carrier (5), Battleship (4), Cruiser (3), Submarine (3).',
    ]);
  });

  it('reads as many of the last shots as there are', () => {
    expect(ask('last 2')).toEqual([
      '$& Grace sank your Destroyer at I2.',
      '$& Grace missed at A10.',
    ]);
    expect(ask('last')).toHaveLength(4);
    expect(ask('last 500')).toHaveLength(9);
    expect(ask('last', { shots: [] })).toEqual(['No shots yet.']);
  });
});
