import { expect, test } from 'vitest';
import { fc } from '../../../../test/support/arbitraries';
import { english } from '../../../../test/support/english';
import { valueOf } from '../../../../test/support/notation';
import { ROUND_TEXT, altered } from '../../../../test/support/records';
import { formatRecord } from './format';
import { parseRecord } from './read';

const parse = (text: string) => parseRecord(Buffer.from(text), 'round.json');
const changed = (change) => parse(altered(change, ROUND_TEXT));

test('the round of version 2 still opens, and is written again byte for byte', () => {
  const record = valueOf(parse(ROUND_TEXT));
  expect(record).toMatchObject({
    kind: 'round',
    name: 'Ada',
    rivals: [{ name: 'Grace' }],
    outcome: { result: 'win', reason: 'sunk', verdict: 'verified' },
  });
  expect(formatRecord(record)).toBe(ROUND_TEXT);
});

test('a round in upper case reads the same', () => {
  const text = ROUND_TEXT.toUpperCase().replace('"ADA"', '"Ada"').replace('"GRACE"', '"Grace"');
  expect(formatRecord(valueOf(parse(text)))).toBe(ROUND_TEXT);
});

test('a win whose fleet was never revealed is unverified', () => {
  const record = changed((json) => {
    json.winner = json.referee.fleet = json.referee.salts = undefined;
  });
  expect(valueOf(record).outcome).toMatchObject({ result: 'win', verdict: 'unverified' });
});

test.for([
  ['from a newer release', (json) => (json.version = 3)],
  ['from a newer release', (json) => (json.kind = 'regatta')],
  ['"race" is missing', (json) => delete json.race],
  ['"winner" is missing', (json) => delete json.winner],
  ['"referee.fleet" is missing', (json) => delete json.referee.fleet],
  ['"seconds" is missing or not valid', (json) => (json.seconds = -1)],
  ['the cell of shot 3 is missing or not', (json) => (json.shots[2].cell = 'K1')],
  ['repeats an earlier shot', (json) => json.shots.unshift(json.shots[0])],
  ['comes after the end of the game', (json) => json.shots.push(json.shots[0])],
  ['comes after the end of the game', (json) => (json.misses = 1)],
  ['sinks a ship that a classic fleet', (json) => (json.shots.at(-1).ship.index = 5)],
  [
    'its game never ended',
    (json) => {
      json.winner = json.referee.fleet = json.referee.salts = undefined;
      json.shots.pop();
    },
  ],
])('a refusal says: %s', ([cause, change]) => {
  expect(english(changed(change))).toContain(cause);
});

test.for([
  ['false-miss', (json) => (json.shots.find(({ result }) => result === 'hit').result = 'miss')],
  ['bad-proof', (json) => json.round++],
  ['false-winner', (json) => (json.winner = 'rival')],
  ['false-winner', (json) => json.shots.pop()],
])('an altered round is not verified, and shows %s', ([kind, change]) => {
  expect(valueOf(changed(change)).outcome).toMatchObject({ verdict: 'cheated', cheat: { kind } });
});

test('any value in any field is read, or refused with a sentence', () => {
  const field = fc.constantFrom(...Object.keys(JSON.parse(ROUND_TEXT)));
  fc.assert(
    fc.property(field, fc.jsonValue(), (key, value) => {
      const record = changed((json) => (json[key] = value));
      if (record.ok) expect(record.value.round.answers.length).toBeLessThanOrEqual(100);
      else expect(english(record)).toMatch(/cannot be read: .+\.$/);
    }),
  );
});
