import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../../game/text';
import { parseAddress } from '../address/address';
import { SERVICE, announcementsIn, recordsOf } from './dns-records';
import { subnetOf } from './subnet';

const SUBNET = subnetOf('192.0.2.1', 24);
const SOURCE = '192.0.2.7';
const FP = 'ab'.repeat(32);
const FIELDS = { txtvers: 1, kind: 'duel', proto: 1, name: 'Ada', rules: 'salvo', fp: FP };
const INSTANCE = `x.${SERVICE}`;

function packet({ fields = {}, more = [], port = 4711, addresses = [SOURCE], ttl = 120 } = {}) {
  const pairs = Object.entries({ ...FIELDS, ...fields }).filter(([, value]) => value !== undefined);
  const text = [...pairs.map((pair) => pair.join('=')), ...more].map((item) => Buffer.from(item));
  return {
    answers: [{ type: 'PTR', name: SERVICE, ttl, data: INSTANCE }],
    additionals: [
      { type: 'SRV', name: INSTANCE, ttl, data: { port, target: 'host.example' } },
      { type: 'TXT', name: INSTANCE, ttl, data: text },
      ...addresses.map((data) => ({ type: 'A', name: 'host.example', ttl, data })),
    ],
  };
}

const read = (given) => announcementsIn(given, SOURCE, SUBNET);
const gameIn = (change) => read(packet(change))[0]?.game;

test('a listing comes back as it was announced, with a pinned invite', () => {
  const listing = { name: 'A=b 🚢', rules: 'salvo', port: 4711, fingerprint: FP };
  const offer = { rules: 'salvo', invite: `battleship://192.0.2.7:4711/${FP}` };
  expect(read({ answers: recordsOf('x', listing, SOURCE) })).toEqual([
    {
      instance: INSTANCE,
      source: SOURCE,
      ttl: 10,
      game: { name: 'A=b 🚢', address: '192.0.2.7:4711', offer },
    },
  ]);
});

test('a race comes back with its racers and its round', () => {
  const race = { racers: 6, names: ['Ada', 'A=b', 'ليلى', 'Di'], round: 2 };
  const listing = { name: 'Ada', rules: 'race', port: 4711, fingerprint: FP, race };
  const [{ game }] = read({ answers: recordsOf('x', listing, SOURCE) });
  expect(game).toMatchObject({ offer: { rules: 'race' }, race });
});

test.each([{ racers: 9 }, { racers: 'many' }, { round: -1 }, { round: undefined }])(
  'a race with %j can be joined, and nothing is said of its racers',
  (change) => {
    const fields = { kind: 'race', rules: 'race', racers: 2, round: 0, ...change };
    expect(gameIn({ fields })).toMatchObject({ offer: { rules: 'race' }, race: undefined });
  },
);

test('a melee comes back with its players', () => {
  const melee = { tag: '0f'.repeat(8), players: 5, names: ['Ada', 'A=b'], playing: true };
  const listing = { name: 'Ada', rules: 'melee', port: 4711, fingerprint: FP, melee };
  const [{ game }] = read({ answers: recordsOf('x', listing, SOURCE) });
  expect(game).toMatchObject({ offer: { rules: 'melee' }, melee });
});

test('a TTL of 0 is a goodbye', () => {
  expect(read(packet({ ttl: 0 }))).toEqual([{ instance: INSTANCE, source: SOURCE, ttl: 0 }]);
});

test('keys have no case, the first counts, and unknown ones are passed over', () => {
  const more = ['NAME=Grace', 'name=Eve', '__proto__=x', 'later', '', '=x'];
  expect(gameIn({ fields: { name: undefined }, more })).toMatchObject({ name: 'Grace' });
});

test.each([
  ['\u202eAda\u0007\n', 'Ada'],
  ['\u200b', 'Host'],
  ['x'.repeat(200), 'x'.repeat(MAX_NAME_LENGTH)],
])('the name %j is shown as %j', (name, shown) => {
  expect(gameIn({ fields: { name } }).name).toBe(shown);
});

test.each([{ proto: 2, fp: undefined }, { kind: 'regatta' }, { rules: 'constructor' }])(
  'a game with %j is listed, and cannot be joined',
  (fields) => {
    expect(gameIn({ fields })).toEqual({ name: 'Ada', address: '192.0.2.7:4711' });
  },
);

test.each([
  [['10.0.0.1', '192.0.2.9', SOURCE], SOURCE],
  [[], SOURCE],
  [['10.0.0.1', '127.0.0.1', '192.0.2.9'], '192.0.2.9'],
])('a host with the addresses %j is joined at %s', (addresses, host) => {
  expect(gameIn({ addresses }).address).toBe(`${host}:4711`);
});

test.each([
  { addresses: ['127.0.0.1'] },
  { addresses: ['198.51.100.1', '224.0.0.1', '0.0.0.0'] },
  { port: 0 },
  { port: 65536 },
  { fields: { txtvers: 2 } },
  { fields: { proto: 'one' } },
  { fields: { kind: undefined } },
  { fields: { fp: undefined } },
  { fields: { rules: 'clas', fp: undefined } },
  { fields: { fp: `${FP}/x` } },
])('an announcement with %j is left out', (change) => {
  expect(read(packet(change))).toEqual([]);
});

test('whatever is announced, a game has a clean name and an invite to this subnet', () => {
  const text = fc.string({ unit: 'binary', maxLength: 80 });
  const rarely = (good, bad) =>
    fc.oneof({ arbitrary: fc.constant(good), weight: 6 }, { arbitrary: bad, weight: 1 });
  const fields = Object.entries(FIELDS).map(([key, good]) => [key, rarely(good, text)]);
  const changes = fc.record({
    fields: fc.record({ ...Object.fromEntries(fields), name: text }),
    more: fc.array(fc.uint8Array()),
    port: rarely(4711, fc.anything()),
    addresses: fc.array(fc.oneof(fc.constantFrom(SOURCE, '127.0.0.1'), fc.ipV4(), fc.domain())),
  });
  let joinable = 0;
  fc.assert(
    fc.property(changes, fc.array(fc.anything()), (change, junk) => {
      const { answers, additionals } = packet(change);
      for (const { game } of read({ answers: [...junk, ...answers], additionals })) {
        expect(game.name).toMatch(/^[^\p{Cc}\p{Bidi_Control}]{1,24}$/u);
        expect(game.address).toMatch(/^192\.0\.2\.\d+:\d+$/);
        if (!game.offer) continue;
        joinable++;
        expect(game.offer.invite).toBe(`battleship://${game.address}/${FP}`);
        expect(parseAddress(game.offer.invite).value.fingerprint).toBe(FP);
      }
    }),
    { numRuns: 1000 },
  );
  expect(joinable).toBeGreaterThan(0);
});

test('what is no packet announces nothing', () => {
  fc.assert(fc.property(fc.anything(), (junk) => read(junk).length === 0));
});
