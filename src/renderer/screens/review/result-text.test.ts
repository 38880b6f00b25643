import { expect, test } from 'vitest';
import { toText } from '../../text/language';
import { describeCheck, describeResult, targetOf, playerOf, shotsTitle } from './result-text';

const SOURCES = {
  match: { from: 'game', id: '1.json' },
  stored: { from: 'history', id: '1.json' },
  file: { from: 'history' },
};
const lie = (by: string) => ({
  result: by === 'guest' ? 'win' : 'lose',
  reason: 'cheated',
  verdict: 'cheated',
  cheat: { by, kind: 'false-miss', shot: { number: 3, cell: 16 } },
});

/** Ada's record of a match against Bo. */
const reviewOf = (source: string, change = {}) => ({
  ...SOURCES[source],
  seat: 'host',
  outcome: { result: 'win', reason: 'sunk', verdict: 'verified', counts: true, ...change },
  me: { name: 'Ada', shots: [{ cell: 0, result: 'miss' }], fleet: [] },
  opponent: { name: 'Bo', shots: [] },
});

test.each([
  ['stored', {}, 'Victory. You sank their whole fleet.'],
  ['match', lie('guest'), 'Victory. Bo was caught cheating.'],
  ['stored', lie('guest'), 'Victory. Bo’s fleet did not pass the check.'],
  ['file', lie('guest'), 'Ada won. Bo’s fleet did not pass the check.'],
  ['file', {}, 'Ada won. Bo’s whole fleet was sunk.'],
  ['file', { result: 'lose', reason: 'resigned' }, 'Bo won. Ada resigned.'],
  ['file', { counts: false }, 'Ada’s win is not proven. Bo’s whole fleet was sunk.'],
  [
    'file',
    { result: 'lose', reason: 'left' },
    'Bo claimed the win. The claim was that Ada had left.',
  ],
  ['file', { result: 'none', reason: 'resigned' }, 'No result. Both resigned.'],
  [
    'file',
    { result: 'none', reason: 'left', absent: 'opponent' },
    'No result. Bo ended the match after being away too long to claim it.',
  ],
])('the result of a %s record with %j', (source, change, text) => {
  const review = reviewOf(source, change);
  const { headline, news } = describeResult(review);
  expect(`${toText(headline)}. ${toText(news)}`).toBe(text);
});

test.each([
  ['match', lie('guest'), /^Bo lied\. Shot 3/],
  ['stored', lie('guest'), /^Either Bo lied, or the record was altered\. Shot 3/],
  ['stored', lie('host'), /^Either your side lied, or/],
  ['file', lie('host'), /^Either Ada lied, or/],
  ['file', { verdict: 'unverified' }, /^Ada has not revealed/],
])('the check of a %s record with %j', (source, change, text) => {
  const review = reviewOf(source, change);
  expect(toText(describeCheck(review))).toMatch(text);
});

test.each([
  ['stored', 'me', 'You, Your shots, Enemy waters'],
  ['file', 'me', 'Ada, Ada’s shots, Bo’s fleet'],
  ['file', 'opponent', 'Bo, Bo’s shots, Ada’s fleet'],
])('the titles in a %s record for %s', (source, side, text) => {
  const review = reviewOf(source);
  const { title } = targetOf(review, side);
  expect([toText(playerOf(review, side)), toText(shotsTitle(review, side)), title].join(', ')).toBe(
    text,
  );
});
