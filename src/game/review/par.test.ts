import { expect, test } from 'vitest';
import { RULES } from '../rules';
import { gradePlacement } from './par';

test.each([
  [RULES.classic, [38, 44, 50]],
  [RULES.russian, [50, 57, 64]],
])('a fleet is graded beside a typical one of its own kind', (rules, pars) => {
  expect(pars.map((par) => gradePlacement(rules, par).grade)).toEqual([
    'weak',
    'typical',
    'strong',
  ]);
});
