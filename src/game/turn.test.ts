import { expect, test } from 'vitest';
import { RULES } from './rules';
import { firstTurn, nextTurn, openerOf, sunkSeat } from './turn';

const RESULTS = { m: 'miss', h: 'hit', s: 'sunk' } as const;

test.each([
  ['classic', 'mhsm', 'HGHGH'],
  ['streak', 'hsmhm', 'HHHGGH'],
  ['russian', 'smm', 'HHGH'],
  // The guest has lost two ships by its turn, and the host one by its next.
  ['salvo', 'shsmm' + 'msm' + 'mmmm', 'HHHHH' + 'GGG' + 'HHHH' + 'G'],
] as const)('under %s rules, the answers %s give the shots to %s', (name, answers, shooters) => {
  const rules = RULES[name];
  const turns = [firstTurn(rules, 'host')];
  for (const answer of answers) turns.push(nextTurn(rules, turns.at(-1), RESULTS[answer]));
  expect(turns.map(({ by }) => by[0].toUpperCase()).join('')).toBe(shooters);
});

test('a fleet is sunk with its last ship, not before', () => {
  let turn = firstTurn(RULES.streak, 'guest');
  const sunk = RULES.streak.ships.map(() =>
    sunkSeat((turn = nextTurn(RULES.streak, turn, 'sunk'))),
  );
  expect(sunk).toEqual([undefined, undefined, undefined, undefined, 'host']);
});

test('the host opens, and rematches alternate', () => {
  expect([1, 2, 3].map(openerOf)).toEqual(['host', 'guest', 'host']);
});
