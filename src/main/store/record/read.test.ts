import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fc } from '../../../../test/support/arbitraries';
import { english } from '../../../../test/support/english';
import { valueOf } from '../../../../test/support/notation';
import { FIXTURE, FIXTURE_TEXT, altered } from '../../../../test/support/records';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { parseRecord, readRecord } from './read';
import { formatRecord } from './format';

const parse = (content: string | Buffer) => parseRecord(Buffer.from(content), 'game.json');
const JSON_OF_FIXTURE = JSON.parse(FIXTURE_TEXT);

test('the record of version 1 still opens, and is written again byte for byte', () => {
  const record = valueOf(readRecord(FIXTURE, 'classic.json'));
  expect(record).toMatchObject({
    names: { host: 'Ada', guest: 'Bo' },
    endedAt: Date.parse('2026-12-25T12:01:00.100Z'),
    outcome: { result: 'win', reason: 'sunk', verdict: 'verified', counts: true },
  });
  expect(formatRecord(record)).toBe(FIXTURE_TEXT);
});

test('the record of a claim made after sleeping stays unscored, and is written again whole', () => {
  const text = readFileSync('test/fixtures/record-1/absent-claim.json', 'utf8');
  const record = valueOf(parse(text));
  expect(record.outcome).toMatchObject({ result: 'none', counts: false, absent: 'me' });
  expect(formatRecord(record)).toBe(text);
});

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const withNames = (text: string) => text.replace(/"ada"/i, '"Ada"').replace(/"bo"/i, '"Bo"');

test.for(
  Object.entries({
    'a byte order mark': `\ufeff${FIXTURE_TEXT}`,
    'UTF-16': Buffer.from(`\ufeff${FIXTURE_TEXT}`, 'utf16le'),
    'big-endian UTF-16 with no mark': Buffer.from(FIXTURE_TEXT, 'utf16le').swap16(),
    'CRLF and blank lines': `\r\n${FIXTURE_TEXT.replaceAll('\n', '\r\n\r\n')}`,
    tabs: JSON.stringify(JSON_OF_FIXTURE, null, '\t'),
    'one line, with the keys reversed': JSON.stringify(JSON_OF_FIXTURE, reversed),
    'upper case': withNames(FIXTURE_TEXT.toUpperCase()),
    'lower case': withNames(FIXTURE_TEXT.toLowerCase()),
    'nulls and unknown fields': altered((json) => Object.assign(json, { computer: null, note: 1 })),
    'an unknown level': altered((json) => (json.computer = 'master')),
    'local time': altered((json) => (json.endedAt = '2026-12-25T13:01:00.1000000+01:00')),
    'a looser time': altered((json) => (json.endedAt = '2026-12-25 13:01:00.1+0100')),
    'another outcome': altered((json) => (json.outcome = { result: 'lose', verdict: 'cheated' })),
  }),
)('a record saved with %s reads the same', ([, content]) => {
  expect(formatRecord(valueOf(parse(content)))).toBe(FIXTURE_TEXT);
});

test.for([
  ['it is empty', ' \r\n'],
  ['it is not a Battleship record', 'battleship-journal 1\n'],
  ['it is not a Battleship record', '{"format":"battleship-settings","version":1}'],
  ['it is not a Battleship record', '['.repeat(100_000) + ']'.repeat(100_000)],
  ['it is damaged, and no longer valid JSON', FIXTURE_TEXT.replace('"rules":', '"rules"')],
  ['it is from a newer release', '{"format":"battleship-record","version":2}'],
  ['"version" is missing', altered((json) => delete json.version)],
  ['"endedAt" is missing or not valid', altered((json) => (json.endedAt = '01/02/2027'))],
  ['no rules called "clasic" here. Check the spelling', altered((json) => (json.rules = 'clasic'))],
  ['it is not UTF-8 text', Buffer.from(FIXTURE_TEXT.replace('Ada', 'Zoë'), 'latin1')],
  ['"rules" is missing or not valid', altered((json) => (json.rules = ''))],
  ['"rules" is missing or not valid', altered((json) => delete json.rules)],
  ['"guest.commitment" is missing', altered((json) => delete json.guest.commitment)],
  ['"host.fleet" is missing or not valid', altered((json) => (json.host.fleet = 'A1h'))],
  ['the cell of shot 3 is missing or not', altered((json) => (json.shots[2].cell = 'K1'))],
  ['shot 2, at F4, is out of turn', altered((json) => json.shots.splice(1, 1))],
  ['shot 3, at D7, repeats an earlier shot', altered((json) => (json.shots[2].cell = 'D7'))],
  ['comes after the end of the game', altered((json) => json.shots.push(json.shots[1]))],
  ['sinks a ship that a classic fleet', altered((json) => (json.shots.at(-1).ship.index = 5))],
  ['its game never ended', altered((json) => json.shots.pop())],
])('a refusal says: %s', ([cause, content]) => {
  const message = english(parse(content));
  expect(message).toMatch(/^"game.json" cannot be read: .*\.$/);
  expect(message).toContain(cause);
});

test('a record that is cut anywhere is said to be cut short', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: FIXTURE_TEXT.length - 2 }), (length) => {
      expect(english(parse(FIXTURE_TEXT.slice(0, length)))).toMatch(/: it is cut short\.$/);
    }),
  );
});

test('a huge file, a missing one and a folder are each named for what they are', () => {
  const folder = temporaryFolder();
  const huge = join(folder, 'huge.json');
  writeFileSync(huge, '');
  // More than Node will read whole. The file is sparse, so it takes no room.
  truncateSync(huge, 2 ** 31 + 1);
  expect(english(readRecord(huge, 'x'))).toMatch(/too large for a record \(over 1 MB\)/);
  expect(english(readRecord(join(folder, 'missing'), 'x'))).toMatch(/no such file/);
  expect(english(readRecord(folder, 'x'))).toMatch(/it is a folder/);
});

test.for([
  ['guest', 'false-hit', (json) => (json.shots[0].result = 'hit')],
  ['host', 'false-miss', (json) => (json.shots[5].result = 'miss')],
  ['guest', 'bad-proof', (json) => (json.shots[0].salt = '0'.repeat(32))],
  ['guest', 'moved-ship', (json) => (json.guest.fleet = json.guest.fleet.replace('J1h', 'J2h'))],
  ['guest', 'illegal-fleet', (json) => (json.guest.fleet = 'J9v J9v J9v J9v J9v')],
])('an altered record is not verified: the %s’s side shows %s', ([by, kind, change]) => {
  const { outcome } = valueOf(parse(altered(change)));
  expect(outcome).toMatchObject({ verdict: 'cheated', cheat: { by, kind } });
});

test('names are cleaned', () => {
  const text = altered((json) => {
    json.host.name = '\u200b';
    json.guest.name = `\u001b[2J\u202eBo\u0308\n${'o'.repeat(99)}`;
  });
  expect(valueOf(parse(text)).names).toEqual({
    host: 'Host',
    guest: `[2JB\u00f6 ${'o'.repeat(18)}`,
  });
});

describe('fuzzing', () => {
  const pathsIn = (value): string[][] =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((p) => [key, ...p])])
      : [];
  // One digest stands for the hundred beside it, which would otherwise be most of the choice.
  const paths = pathsIn(JSON_OF_FIXTURE).filter((path) => path.length < 4 || !Number(path[3]));
  const plausible = fc.constantFrom(undefined, 'hit', 'sunk', 'guest', 'J10', 'J10v', 'russian', 4);
  const answersIn = ({ shots }) => shots.map(({ by, cell, result }) => [by, cell, result]);

  test('any bytes are refused with a sentence', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        expect(english(parseRecord(bytes, 'x'))).toMatch(/^"x" cannot be read: .+\.$/);
      }),
    );
  });

  test('any change to a field is refused, or verified only if the game is the same', () => {
    const value = fc.oneof(plausible, fc.jsonValue());
    fc.assert(
      fc.property(fc.constantFrom(...paths), value, (path, to) => {
        const record = parse(
          altered(
            (json) => (path.slice(0, -1).reduce((at, key) => at[key], json)[path.at(-1)] = to),
          ),
        );
        if (!record.ok) expect(english(record)).toMatch(/cannot be read: .+\.$/);
        else if (record.value.outcome.verdict === 'verified') {
          const written = JSON.parse(formatRecord(record.value));
          expect(answersIn(written)).toEqual(answersIn(JSON_OF_FIXTURE));
          expect(written.guest.fleet).toBe(JSON_OF_FIXTURE.guest.fleet);
        }
      }),
      { numRuns: 600 },
    );
  });
});
