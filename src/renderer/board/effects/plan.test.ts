import { expect, it } from 'vitest';
import { RULES } from '../../../game/rules';
import { shipAt } from '../../../game/ship';
import type { Shot } from '../../../game/shots';
import { momentsBetween, type Scene } from './plan';

const ship = (index: number) =>
  shipAt(RULES.classic, index, { cell: index * 10, orientation: 'h' });
const miss = (cell: number): Shot => ({ cell, result: 'miss' });
const hit = (cell: number): Shot => ({ cell, result: 'hit' });
const sunk = (index: number): Shot => ({ cell: index * 10, result: 'sunk', ship: ship(index) });

function plan(before: Partial<Scene>, after: Partial<Scene>, sinceAimed = 30): string[] {
  const calm = {
    whose: 'enemy',
    rules: RULES.classic,
    shots: [],
    aimed: undefined,
    surfaced: [],
  } as const;
  const moments = momentsBetween({ ...calm, ...before }, { ...calm, ...after }, sinceAimed);
  return moments.map(({ kind, delay }) => `${kind} ${delay}`);
}

it.each<[string, Partial<Scene>, Partial<Scene>, string[]]>([
  ['firing', {}, { aimed: 7 }, ['shell 0']],
  ['a shot that still waits', { aimed: 7 }, { aimed: 7 }, []],
  ['the answer to a shell in the air', { aimed: 7 }, { shots: [miss(7)] }, ['splash 170']],
  [
    'an answer and the next shot',
    { aimed: 7 },
    { shots: [hit(7)], aimed: 8 },
    ['blast 170', 'shell 0'],
  ],
  [
    'a volley',
    {},
    { shots: [hit(7), miss(8)] },
    ['shell 0', 'blast 200', 'shell 70', 'splash 270'],
  ],
  ['a sinking', {}, { shots: [sunk(4)] }, ['sinking 0', 'shell 0', 'blast 200']],
  [
    'the last ship but one',
    { shots: [0, 1, 2].map(sunk), aimed: 30 },
    { shots: [0, 1, 2, 3].map(sunk) },
    ['sinking 0', 'blast 170', 'last-ship 1300'],
  ],
  ['no change', { shots: [0, 1, 2, 3].map(sunk) }, { shots: [0, 1, 2, 3].map(sunk) }, []],
  ['shots taken away', { shots: [hit(7), miss(8)] }, { shots: [hit(7)] }, []],
  ['the reveal', {}, { surfaced: [ship(0), ship(1)] }, ['surfacing 300', 'surfacing 460']],
  ['after the reveal', { surfaced: [ship(0)] }, { surfaced: [ship(0)] }, []],
])('plans %s', (_name, before, after, moments) => {
  expect(plan(before, after)).toEqual(moments);
});

it('lands a late answer at once', () => {
  expect(plan({ aimed: 7 }, { shots: [miss(7)] }, 5000)).toEqual(['splash 0']);
});

it('shows only the latest of many shots that come together', () => {
  const shots = Array.from({ length: 40 }, (_, cell) => miss(cell));
  expect(plan({}, { shots }).filter((moment) => moment.startsWith('splash'))).toHaveLength(6);
});
