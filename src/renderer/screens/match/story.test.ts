import { expect, it } from 'vitest';
import { english } from '../../../../test/support/english';
import { matchIn } from '../../../../test/support/match-views';
import { storyOf } from './story';

/** Twenty shots that sink a fleet, and the same for the opponent. */
const SWEEP = 'OOO' + 'XXXXS' + 'XXXS' + 'XXS' + 'XXS' + 'XS';
const SWEPT = SWEEP.toLowerCase();

function tell(log: string, change: object) {
  const ending = { result: 'win', reason: 'sunk', counts: true, ...change };
  return english(storyOf(matchIn('Win', log), ending));
}

it.each([
  ['ssss', 23.4, 'Won with one ship left, three shots faster than the expert.'],
  ['ss', 44, 'Won with three ships left, 24 shots faster than the expert.'],
  ['x', 19.6, 'Won without losing a ship, as fast as the expert.'],
  ['o', 19, 'Won without a scratch, only one shot behind the expert.'],
  ['ssss', 14, 'Won with one ship left.'],
  ['ssss', undefined, 'Won with one ship left.'],
])('tells of a win after taking %s, where the expert needs %s', (taken, expertShots, story) => {
  expect(tell(taken + SWEEP, { expertShots })).toEqual({
    mood: 'win',
    headline: 'You win!',
    story,
  });
});

it.each([
  [SWEEP.slice(0, -1), 'So close! You were only one hit from winning.'],
  ['XSXXS', 'Well fought! You took two ships down with you.'],
  ['OOX', 'Their ships hid well this time. Every captain has days like this.'],
])('is kind about a loss after firing %s', (fired, story) => {
  const told = tell(fired + SWEPT, { result: 'lose' });
  expect(told).toEqual({ mood: 'loss', headline: 'Grace wins', story });
});

it.each([
  [{ reason: 'resigned' }, 'win', 'You win!'],
  [{ result: 'lose', reason: 'resigned' }, 'loss', 'Grace wins'],
  [{ result: 'lose', counts: false }, 'undecided', 'Grace’s win is not proven'],
  [{ result: 'lose', reason: 'left', counts: false }, 'undecided', 'Grace claims the win'],
  [{ result: 'none', reason: 'left', counts: false }, 'undecided', 'No result'],
])('says whose win %j is', (change, mood, headline) => {
  expect(tell('Oo', change)).toMatchObject({ mood, headline });
});
