import { expect, it } from 'vitest';
import { RULES } from '../../game/rules';
import { describeRules } from './rules';

it.each([
  ['classic', '5 ships, of 5, 4, 3, 3 and 2 cells. Ships may touch. One shot a turn.'],
  ['streak', '5 ships, of 5, 4, 3, 3 and 2 cells. Ships may touch. After a hit, you fire again.'],
  [
    'salvo',
    '5 ships, of 5, 4, 3, 3 and 2 cells. Ships may touch. One shot for each of your ships afloat.',
  ],
  [
    'russian',
    '10 ships, of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells. Ships may not touch, even at a corner. ' +
      'After a hit, you fire again.',
  ],
])('puts the %s rules into words', (name, words) => {
  expect(describeRules(RULES[name])).toBe(words);
});
