import { expect, it } from 'vitest';
import { LOST, MISS, raceIn, racersWith } from '../../../../test/support/race-views';
import { sentence } from '../../../game/sentence';
import { announcementsOf } from './announcements';

const aiming = raceIn('Aiming');
const counting = (countdown) => raceIn('Countdown', { countdown });
const rivals = (...changes) => raceIn('Aiming', { racers: racersWith({}, ...changes) });
const hearing = (line) =>
  raceIn('Aiming', {
    chat: { lines: [{ id: 1, by: 'opponent', text: 'hi', ...line }], hidden: 0 },
  });

it.each([
  ['the start', raceIn('Lobby'), counting(3), 'Round 1 starts in 3.'],
  ['the count', counting(3), counting(2), '2.'],
  ['go', counting(1), aiming, 'Fire at will.'],
  ['a shot', aiming, raceIn('Aiming', { shots: [MISS] }), 'You missed at B7.'],
  [
    'one of the last misses',
    aiming,
    raceIn('Aiming', { shots: [MISS], missesLeft: 1 }),
    'You missed at B7. 1 miss left.',
  ],
  ['the end of the reload', raceIn('Aiming', { reloading: true }), aiming, ''],
  ['going out', aiming, raceIn('Out'), 'You are out of misses. Watch the others finish.'],
  ['going out last', rivals({ part: 'out' }), { ...rivals({ part: 'out' }), state: 'Out' }, ''],
  ['the clock starting', aiming, raceIn('Aiming', { stopwatch: { startedAt: 0 } }), ''],
  [
    'a win that the referee has yet to confirm',
    aiming,
    raceIn('Over', {
      running: true,
      ending: { result: 'win', reason: 'sunk', verdict: 'unverified' },
    }),
    'Victory. You sank the fleet in 0 shots.',
  ],
  ['a rival’s shot', aiming, rivals({ hits: 5, sunk: 1 }), ''],
  ['a rival going out', aiming, rivals({ part: 'out' }), 'Grace is out.'],
  ['an arrival', rivals(), aiming, 'Grace has joined.'],
  ['a drop', aiming, rivals({ presence: 'away' }), 'Grace is away.'],
  ['a racer who is struck off', aiming, rivals(), 'Grace has left.'],
  ['one who had left before', rivals({ presence: 'left' }), rivals(), ''],
  ['new terms', raceIn('Lobby'), raceIn('Lobby', { misses: 9 }), '9 misses allowed.'],
  ['chat', aiming, hearing({ from: 'Grace' }), 'Grace says: hi'],
  ['private chat', aiming, hearing({ from: 'Grace', to: 'Ada' }), 'Grace says privately: hi'],
  ['the player’s own line', aiming, hearing({ by: 'me' }), ''],
  [
    'a bounce',
    aiming,
    hearing({ by: 'me', bounced: sentence('bounce.other'), text: '' }),
    'A message of yours was not passed on.',
  ],
  [
    'the end of the race in mid-round',
    aiming,
    raceIn('Aiming', {
      link: { status: 'closed' },
      racers: racersWith({ wins: 1, total: -2 }, {}),
    }),
    expect.stringContaining('You have 1 win, and your total is −2.'),
  ],
  ['a reload of the page', undefined, raceIn('Aiming', { shots: [MISS] }), 'Fire at will.'],
  [
    'the result',
    aiming,
    raceIn('Over', { ending: LOST, racers: racersWith({ points: -1, total: -2 }, {}) }),
    'Defeat. Grace sank the fleet first. You had 17 hits still to go. Fair play. The fleet was legal, and every answer ' +
      'was true. Your total is −2. Grace starts the next round.',
  ],
])('what is said of %s', (_name, before, after, words) => {
  expect(announcementsOf(before, after).join(' ')).toEqual(words);
});

it.each([
  ['player', true],
  ['alone', false],
])('reads the rules on arrival, with the referee %s', (referee, chats) => {
  const words = announcementsOf(undefined, raceIn('Lobby', { referee })).join(' ');
  expect(words).toMatch(/5 ships.*1 second\..*After 40 misses.*\+1, and anything else −1/);
  expect(words.includes('@name: text')).toBe(chats);
});
