import { expect, it } from 'vitest';
import { matchIn, viewOf } from '../../../test/support/match-views';
import { LOST, MISS, raceIn } from '../../../test/support/race-views';
import { cuesBetween } from './cues';

const aiming = matchIn('AttackWait', '', { aimed: 7 });
const ended = (result, log = '') =>
  matchIn(result === 'win' ? 'Win' : 'Lose', log, { ending: { result } });
const UNPROVEN = matchIn('Lose', '', { ending: { result: 'lose', counts: false } });
const chatting = (...speakers) =>
  matchIn('Waiting', '', { chat: { lines: speakers.map((by, index) => ({ id: index + 1, by })) } });

it.each([
  ['firing', matchIn('Attacking'), aiming, ['shot.enemy']],
  ['a miss', aiming, matchIn('Waiting', 'O'), ['splash']],
  ['a hit within a turn', aiming, matchIn('Attacking', 'X'), ['hit.enemy']],
  [
    'their last shot',
    matchIn('Waiting'),
    matchIn('Attacking', 'o'),
    ['shot.own', 'splash', 'turn'],
  ],
  ['a burst', matchIn('Waiting'), matchIn('Waiting', 'oxsxo'), ['shot.own', 'sinking.own']],
  [
    'their last ship but one',
    matchIn('Attacking', 'SSS', { aimed: 3 }),
    matchIn('Waiting', 'SSSS'),
    ['sinking.enemy', 'last-ship.enemy'],
  ],
  [
    'our last ship but one',
    matchIn('Waiting', 'sss'),
    matchIn('Waiting', 'ssss'),
    ['shot.own', 'sinking.own', 'last-ship.own'],
  ],
  ['a whole round', aiming, matchIn('Attacking', 'Ox'), ['splash', 'shot.own', 'hit.own', 'turn']],
  ['the first turn', matchIn('Start'), matchIn('Attacking'), ['turn']],
  ['the winning shot', aiming, ended('win', 'S'), ['sinking.enemy', 'win']],
  ['resigning', matchIn('Attacking'), ended('lose'), ['loss']],
  ['a loss with no proof yet', matchIn('Waiting'), UNPROVEN, []],
  ['its proof', UNPROVEN, ended('lose'), ['loss']],
  ['a verdict that changes nothing', ended('win'), ended('win'), []],
  ['a cheat found out', ended('lose'), ended('win'), ['win']],
  ['no result', matchIn('Setup'), ended('none'), []],
  ['a rematch', ended('win', 'S'), matchIn('Setup', '', { number: 2 }), []],
  ['a guest', { kind: 'hosting' }, matchIn('Setup'), ['turn']],
  ['resuming', { kind: 'home' }, matchIn('Attacking', 'Xs'), []],
  ['leaving a review', { kind: 'review' }, ended('win', 'S'), []],
  ['their lines', chatting(), chatting('opponent', 'opponent'), ['chat']],
  ['our own line', chatting('opponent'), chatting('opponent', 'me'), []],
  ['a countdown', raceIn('Lobby'), raceIn('Countdown', { countdown: 3 }), ['tick']],
  ['the off', raceIn('Countdown', { countdown: 1 }), raceIn('Aiming'), ['turn']],
  [
    'a racer’s shot',
    raceIn('Aiming'),
    raceIn('Aiming', { shots: [MISS] }),
    ['shot.enemy', 'splash'],
  ],
  ['a lost round', raceIn('Out'), raceIn('Over', { ending: LOST }), ['loss']],
])('the sound of %s', (_name, before, after, cues) => {
  expect(cuesBetween(viewOf(before), viewOf(after))).toEqual(cues);
});

it.each([
  ['after a reload', undefined, viewOf(ended('win', 'XxS'))],
  ['when muted', viewOf(aiming), viewOf(ended('win', 'S'), { sound: false })],
  ['when chat is unmuted', viewOf(chatting(), { chat: false }), viewOf(chatting('opponent'))],
])('is silent %s', (_name, before, after) => {
  expect(cuesBetween(before, after)).toEqual([]);
});
