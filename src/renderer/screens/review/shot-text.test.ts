import { expect, test } from 'vitest';
import { rate } from '../../../game/review/rating';
import { RULES } from '../../../game/rules';
import { shipAt } from '../../../game/ship';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { describeChoice, expertStat, luckStat } from './shot-text';

test.each([
  [0, true, 'Its chance was 8%, and no cell was likelier.'],
  [44, true, 'Its chance was 8%. The likeliest, E5, had 21%.'],
  [44, false, 'Its chance was about 8%. The likeliest, E5, had about 21%.'],
])('a shot at A1 with %d likeliest, exact %s', (likeliest, exact, text) => {
  const rated = { cell: 0, hit: false, chance: 0.08, likeliest, likeliestChance: 0.21 };
  expect(describeChoice(rated, exact)).toBe(text);
});

test.each([
  [17, 14.5, '+2.5', 'Lucky: 17 hits where 14.5 were expected.'],
  [1, 3, '−2.0', 'Unlucky: 1 hit where 3.0 were expected.'],
  [5, 5.01, '0.0', 'Even: 5 hits where 5.0 were expected.'],
])('%d hits with %d expected is luck of %s', (hits, expectedHits, figure, text) => {
  const rating = { ...rate([], true), hits, expectedHits, luck: hits - expectedHits };
  expect(luckStat(rating)).toEqual({ figure, text });
});

const ship = shipAt(RULES.russian, 9, { cell: 0, orientation: 'h' });
const fleet = [ship];

test.each<[string, Partial<PlayerShotsView>, string | undefined]>([
  ['a hidden fleet', {}, 'Unknown, as this fleet was never revealed.'],
  ['a figure still to come', { fleet }, undefined],
  ['an illegal fleet', { fleet, rating: rate([], true) }, 'There is no figure for this fleet.'],
  [
    'a fleet afloat',
    { fleet, expertShots: 44 },
    'What the expert computer usually needs for this fleet.',
  ],
  [
    'a sunk fleet',
    { fleet, expertShots: 44, shots: [{ cell: 0, result: 'sunk', ship }] },
    'What it usually needs for this fleet. This game took 1.',
  ],
])('what is said of the expert and %s', (_, change, text) => {
  expect(expertStat({ name: '', shots: [], rated: [], heat: [], ...change })?.text).toBe(text);
});
