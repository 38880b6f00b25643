import { expect, test } from 'vitest';
import { matchIn } from '../../../../test/support/match-views';
import { closingMatch, leavePromptOf } from './leave-prompt';

const link = { status: 'reconnecting' };
const mapped = { ...link, invitation: { internet: { status: 'open' } } };
const ending = { recorded: true };

test.each([
  ['a battle', matchIn('Waiting', '', { link }), /not told yet.*keeps trying/],
  ['a mapped port', matchIn('Waiting', '', { link: mapped }), /not told yet.*choose Resume/],
  ['Setup', matchIn('Setup', '', { link }), /your opponent is not told\./],
  ['a claimed win', matchIn('Win', '', { link, ending }), /has not been told.*keeps trying/],
])('leaving %s while the link is down says that the opponent is not told', (_, match, text) => {
  expect(leavePromptOf(match).text).toMatch(text);
});

test('so does closing the window, and neither does while the link is up', () => {
  expect(closingMatch(matchIn('Waiting', '', { link })).text).toMatch(/not told/);
  for (const ask of [leavePromptOf, closingMatch])
    expect(ask(matchIn('Waiting')).text).not.toMatch(/told/);
});

test.each([
  ['the link is up', { ending }],
  ['they have revealed', { link, ending: { ...ending, enemyFleet: [] } }],
])('leaving an ended match asks nothing when %s', (_, more) => {
  expect(leavePromptOf(matchIn('Win', '', more))).toBeUndefined();
});
