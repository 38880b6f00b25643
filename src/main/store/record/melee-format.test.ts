import { expect, test } from 'vitest';
import { fc } from '../../../../test/support/arbitraries';
import { english } from '../../../../test/support/english';
import { valueOf } from '../../../../test/support/notation';
import { playedMelee } from '../../../../test/support/played-melee';
import { MELEE_TEXT, altered } from '../../../../test/support/records';
import { summaryOf } from '../../../machine/history/record';
import { formatRecord } from './format';
import { parseRecord } from './read';

const parse = (text: string) => parseRecord(Buffer.from(text), 'melee.json');
const changed = (change) => parse(altered((json) => change(json, ...json.players), MELEE_TEXT));

test('the melee of version 2 still opens, and is written again byte for byte', () => {
  const record = valueOf(parse(MELEE_TEXT));
  expect(summaryOf('id', record)).toMatchObject({
    rivals: ['Bo', 'Cy', 'Di'],
    result: 'win',
    place: 1,
    verdict: 'verified',
  });
  expect(formatRecord(record)).toBe(MELEE_TEXT);
});

test.for([
  ['everyone stays', {}],
  ['one goes before any shot', { 0: [1, { why: 'silent' }] }],
  ['one is left alone in mid-volley', { 2: [1, { why: 'left' }], 5: [2, { why: 'left' }] }],
])('reading gives the hits and points that were played, when %s', ([, departures]) => {
  const record = playedMelee(['Ada', 'Bo', 'Cy'], departures);
  expect(valueOf(parse(formatRecord(record))).battle).toEqual(record.battle);
});

test('a melee in upper case reads the same', () => {
  const text = MELEE_TEXT.toUpperCase().replace(/(?<="NAME": ".)\w+/g, (rest) =>
    rest.toLowerCase(),
  );
  expect(formatRecord(valueOf(parse(text)))).toBe(MELEE_TEXT);
});

test('what a file says of its own result is passed over', () => {
  const record = changed((json) => (json.me = 1));
  expect(summaryOf('id', valueOf(record))).toMatchObject({ result: 'lose', place: 2 });
});

test('a winner whose answer was altered is out, and the next player wins', () => {
  const record = changed((_, ada) => (ada.shots[0].salt = ada.shots[1].salt));
  expect(valueOf(record).outcome).toEqual({ result: 'lose', winners: [1], verdict: 'cheated' });
});

test('a melee is unverified if someone who finished has no fleet', () => {
  const record = changed((_, __, bo) => (bo.board.fleet = bo.board.salts = undefined));
  expect(valueOf(record).outcome).toMatchObject({ result: 'win', verdict: 'unverified' });
});

test.for([
  ['from a newer release', (json) => (json.version = 3)],
  ['"me" is missing', (json) => (json.me = 4)],
  ['"players" is missing', (json) => (json.players.length = 2)],
  ['"picks" of player 1 is', (_, ada) => (ada.picks[2] = 'K1')],
  ['"board" of player 1 is', (_, ada) => delete ada.board],
  ['in volley 4, player 3 has no pick', (json) => delete json.players[2].out],
  ['in volley 2, player 1 picks A1, where', (_, ada) => (ada.picks[1] = 'A1')],
  ['picks J1 after their game had ended', (_, ada) => ada.picks.push('J1')],
  ['in volley 1, the shots at player 2 do not fit', (_, ada) => (ada.picks[0] = 'F5')],
  ['the shots at player 2 do not fit', (_, __, bo) => (bo.shots.at(-1).ship.index = 5)],
  ['player 1 has more shots', (_, ada) => ada.shots.push(ada.shots[0])],
  [
    'its game never ended',
    (_, ada, bo) => [ada.picks, ada.shots, bo.picks, bo.shots].map((list) => list.pop()),
  ],
])('a refusal says: %s', ([cause, change]) => {
  expect(english(changed(change))).toContain(cause);
});

test('any value in any field of a player is read, or refused with a sentence', () => {
  const field = fc.constantFrom(...Object.keys(JSON.parse(MELEE_TEXT).players[3]));
  fc.assert(
    fc.property(field, fc.jsonValue(), (key, value) => {
      const record = changed((json) => (json.players[3][key] = value));
      if (record.ok) expect(record.value.outcome.winners).toEqual([0]);
      else expect(english(record)).toMatch(/cannot be read: .+\.$/);
    }),
  );
});
