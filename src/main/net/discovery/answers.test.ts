import { expect, test } from 'vitest';
import { answersTo, responseWith } from './answers';
import { SERVICE, recordsOf } from './dns-records';

const INSTANCE = `x.${SERVICE}`;
const LISTING = { name: 'Ada', rules: 'salvo', port: 4711, fingerprint: 'ab'.repeat(32) };
const RECORDS = recordsOf('x', LISTING, '192.0.2.7');

test.each([
  ['PTR', SERVICE.toUpperCase(), ['PTR'], ['SRV', 'TXT', 'A']],
  ['SRV', INSTANCE, ['SRV'], []],
  ['ANY', INSTANCE, ['SRV', 'TXT'], []],
  ['A', 'battleship-x.local', ['A'], []],
  ['AAAA', 'battleship-x.local', ['NSEC'], []],
  ['TXT', SERVICE, [], []],
  ['PTR', '_http._tcp.local', [], []],
])('a question for %s of %s gets %j, and %j besides', (type, name, ...expected) => {
  const { answers, additionals } = responseWith(answersTo({ type, name }, RECORDS), RECORDS);
  expect([answers, additionals].map((list) => list.map((r) => r.type))).toEqual(expected);
});

test('the lack of a type is told by listing those that the name has', () => {
  expect(answersTo({ type: 'A', name: INSTANCE }, RECORDS)).toMatchObject([
    { type: 'NSEC', name: INSTANCE, data: { nextDomain: INSTANCE, rrtypes: ['SRV', 'TXT'] } },
  ]);
});
