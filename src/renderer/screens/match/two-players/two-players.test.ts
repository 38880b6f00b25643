import { describe, expect, it, vi } from 'vitest';
import { oddsOf } from '../../../../game/odds/odds';
import { RULES } from '../../../../game/rules';
import { at, battle } from '../../../../../e2e/views/screens/match';
import { curtain, shared, won } from '../../../../../e2e/views/screens/two-players';
import { viewOf } from '../../../../../test/support/match-views';
import { alertBetween } from '../../../alerts/turn-alert';
import { parseTypedInput } from '../../../commands/parse';
import { cuesBetween } from '../../../sound/cues';
import { toText } from '../../../text/language';
import { announcementsOf } from './announcements';
import { fireControlOf, runCommand } from './fire-control';
import { promptOf } from './prompt';

const after = (cells: string, rules = RULES.classic) => shared(battle(cells, { rules }));
const coach = { seat: 'guest', odds: oddsOf({ rules: RULES.classic, shots: [] }) } as const;
const endedWith = (change) => ({ ...won(), ending: { ...won().ending, ...change } });

it.each([
  [curtain({ turn: 'guest' }), 'Bo’s turn Ada’s ships are hidden. Now Bo hides a fleet.'],
  [after('A1'), 'Bo’s turn Ada missed at A1. Pick a cell in Ada’s waters.'],
  [
    after('J1 J2', RULES.streak),
    'Ada’s turn Ada sank the Destroyer at J2. A hit earns another shot. Pick a cell.',
  ],
  [after('A1 B1', RULES.salvo), 'Ada’s turn Ada hit at B1. 3 shots left. Pick a cell.'],
  [
    { ...after('A1'), coach },
    'Bo’s turn Ada missed at A1. Pick a cell in Ada’s waters. The coach says: try E5!',
  ],
  [{ ...after('A1 A2'), coach }, 'Ada’s turn Bo missed at A2. Pick a cell in Bo’s waters.'],
  [won(), 'Ada wins! Ada found every ship in 41 shots. Another match?'],
  [endedWith({ winner: 'guest', reason: 'resigned' }), 'Bo wins! Ada resigned. Another match?'],
  [
    endedWith({ winner: undefined, mayRematch: false }),
    'No result The match was ended with no winner.',
  ],
])('the prompt names whom it is about (%#)', (match, text) => {
  const { headline, news, advice } = promptOf(match);
  expect(toText([headline, news, advice].flat())).toBe(text);
});

describe('a shot', () => {
  it('is spoken once, with whose turn follows', () => {
    expect(announcementsOf(after('A1'), after('A1 B1'))).toEqual([
      'Bo hit at B1.',
      'Ada’s turn. Pick a cell in Bo’s waters.',
    ]);
    expect(announcementsOf(after('A1 B1'), after('A1 B1'))).toEqual([]);
  });

  it.each([
    [after(''), after('B1'), ['shot.enemy', 'hit.enemy']],
    [after('B1'), after('B1 A1'), ['shot.enemy', 'splash']],
    [after('B1'), { ...after('B1'), coach }, []],
    [{ ...won(), state: 'Attacking' }, endedWith({ winner: 'guest' }), ['win']],
    [won(), curtain({ number: 2 }), []],
  ])('sounds alike for either player, and raises no alert (%#)', (before, now, cues) => {
    expect(cuesBetween(viewOf(before), viewOf(now))).toEqual(cues);
    expect(alertBetween(before, now)).toBeUndefined();
  });

  it('at water that cannot hold a ship is held back', () => {
    const actions = { send: vi.fn(), showError: vi.fn() };
    expect(fireControlOf(after('H2', RULES.russian), actions).fire(at('G2'))).toBe(false);
    expect(actions.send).not.toHaveBeenCalled();
    expect(actions.showError).toHaveBeenCalledOnce();
  });
});

it.each([
  ['row B', ['Ada’s fleet, row B: B1 hit, B2 to B10 unexplored.']],
  ['my row B', ['Bo’s fleet, row B: B1 to B10 unexplored.']],
  ['last 2', ['Bo hit at B1.', 'Ada sank the Destroyer at J2.']],
  [
    'fleet',
    [
      expect.stringMatching(/^Ada’s ships afloat: .*Destroyer \(2\)\.$/),
      expect.stringMatching(/^Bo’s ships afloat: .*Submarine \(3\)\.$/),
    ],
  ],
])('on Bo’s turn, "%s" reads only what both players know', (typed, reply) => {
  expect(runCommand(parseTypedInput(typed).value, after('J1 B1 J2'))).toEqual(reply);
});
