import { expect, it } from 'vitest';
import { english } from '../../../../test/support/english';
import { CELLS } from '../../../game/cell';
import { RULES } from '../../../game/rules';
import type { LoggedShot } from '../../../machine/api/view';
import { whyNotFire } from './wasted-shot';

const hitAtA1: LoggedShot = { by: 'me', cell: 0, result: 'hit' };
const B2 = 11;

it('holds back a shot at a cell that must be water', () => {
  expect(english(whyNotFire({ rules: RULES.russian, shots: [hitAtA1] }, B2))).toMatch(
    /^B2 must be water/,
  );
});

it.each([
  ['beside a hit', RULES.russian, hitAtA1, 1],
  ['where ships may touch', RULES.classic, hitAtA1, B2],
  ['whatever the opponent has hit', RULES.russian, { ...hitAtA1, by: 'opponent' as const }, B2],
])('lets a shot go %s', (_, rules, shot, cell) => {
  expect(whyNotFire({ rules, shots: [shot] }, cell)).toBeUndefined();
});

it('lets a shot go once only such cells are left, so that a cheat cannot stall the match', () => {
  const misses = CELLS.filter((cell) => cell !== 0 && cell !== B2).map((cell): LoggedShot => ({
    by: 'me',
    cell,
    result: 'miss',
  }));
  expect(whyNotFire({ rules: RULES.russian, shots: [hitAtA1, ...misses] }, B2)).toBeUndefined();
});
