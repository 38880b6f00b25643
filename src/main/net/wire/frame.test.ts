import { describe, expect, test } from 'vitest';
import { anyCell, anyPlacement, fc } from '../../../../test/support/arbitraries';
import { english } from '../../../../test/support/english';
import { RULES_NAMES } from '../../../game/rules';
import type { Frame } from '../../../machine/protocol/frame';
import { REFUSALS, describeLinkError } from '../../../machine/protocol/link-error';
import { messageSchema } from '../../../machine/protocol/message';
import { PLAY } from '../grpc/load-proto';
import { readFrame, writeFrame, writeRefusal } from './frame';

const hex = (bytes: number) =>
  fc.uint8Array({ minLength: bytes, maxLength: bytes }).map((b) => Buffer.from(b).toString('hex'));
const hundred = (bytes: number) => hex(bytes).map((one) => Array<string>(100).fill(one));
const typed = (type: string, fields: object = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const salt = hex(16);
const opening = fc.tuple(anyPlacement, salt).map(([placement, salt]) => ({ ...placement, salt }));
const sunk = fc.tuple(opening, fc.nat(9)).map(([ship, index]) => ({ ...ship, index }));

const commitment = fc.record({ cells: hundred(32), ships: fc.array(hex(32)) });
const answer = fc.oneof(
  fc.record({ cell: anyCell, salt, result: fc.constantFrom('miss', 'hit') }),
  fc.record({ cell: anyCell, salt, result: fc.constant('sunk'), ship: sunk }),
);
const reveal = fc.record({ cellSalts: hundred(16), ships: fc.array(opening) });

const message = fc.oneof(
  typed('commit', { commitment }),
  typed('shot', { cell: anyCell }),
  typed('answer', { answer }),
  typed('reveal', { reveal }),
  ...['resign', 'claim'].map((type) => typed(type, { early: fc.constant(true) })),
  typed('claim', { absent: fc.constant(true) }),
  ...['resign', 'claim', 'rematch', 'leave'].map((type) => typed(type)),
);

const few = (item) => fc.array(item, { maxLength: 3 });
const maybe = (value) => fc.option(value, { nil: undefined });
const [key, signature, count, time] = [hex(32), hex(64), fc.nat(), fc.maxSafeNat()];
const name = fc.constantFrom('Ada', '李 🚢');
const players = fc.subarray([0, 1, 2, 3, 4, 5]);
const body = fc.oneof(
  typed('fleet', { commitment }),
  typed('pick', { commitment: key }),
  typed('open', { cell: anyCell, salt }),
  typed('answers', { answers: few(answer) }),
  typed('reveal', { reveal }),
  typed('vote', { out: players }),
  typed('quit', { from: count }),
  ...['pass', 'done'].map((type) => typed(type)),
);
const round = fc.record({
  melee: key,
  author: fc.nat(5),
  round: count,
  players,
  seen: few(key),
  body,
  signature,
});
const status = fc.record({
  entry: count,
  stage: fc.constantFrom('not-ready', 'ready', 'playing'),
  melee: maybe(key),
  keys: few(key),
  wanted: fc.nat(6),
  totals: fc.record({ number: count, players: few(fc.record({ key, total: count })) }),
});
const presence = fc.record({
  ...{ key, version: time, name, joinedAt: time, status, left: fc.boolean(), signature },
  computer: maybe(fc.constant('hard')),
  addresses: few(fc.constant('192.0.2.7:4711')),
  fingerprint: maybe(key),
  linked: few(key),
});
const sealed = maybe(fc.record({ to: key, box: hex(50) }));
const line = fc.record({ from: key, number: time, text: fc.string(), sealed, signature });
const latest = few(fc.record({ key, number: time }));
const holding = maybe(fc.record({ melee: key, ids: few(key) }));
const meshFrame = fc.oneof(
  { weight: 3, arbitrary: typed('rounds', { messages: few(round) }) },
  typed('presences', { presences: few(presence) }),
  typed('lines', { lines: few(line) }),
  typed('have', { ask: time, answer: time, holding, presences: latest, lines: latest }),
);

const received = count;
const greeting = {
  name,
  nonce: salt,
  received,
  member: maybe(fc.record({ key, proof: signature })),
};
const frame = fc.oneof(
  { weight: 6, arbitrary: typed('envelope', { number: fc.nat(), received, message }) },
  { weight: 6, arbitrary: meshFrame },
  typed('acknowledgement', { received }),
  typed('welcome', { ...greeting, rules: fc.constantFrom(...RULES_NAMES, 'melee') }),
  typed('hello', {
    ...greeting,
    secret: hex(32),
    rules: fc.array(fc.string()),
    series: maybe(hex(32)),
  }),
) as fc.Arbitrary<Frame>;

const encode = (sent: Frame) =>
  (sent.type === 'welcome' ? PLAY.responseSerialize : PLAY.requestSerialize)(writeFrame(sent));
const decode = (bytes: Uint8Array, fromHost: boolean) =>
  readFrame((fromHost ? PLAY.responseDeserialize : PLAY.requestDeserialize)(Buffer.from(bytes)));

test('every frame arrives as it was sent', () => {
  fc.assert(
    fc.property(frame, (sent) => {
      expect(decode(encode(sent), sent.type === 'welcome')).toEqual(sent);
    }),
    { numRuns: 500 },
  );
});

test.each(REFUSALS)('the refusal %s keeps its reason, and has words for both sides', (code) => {
  const error = decode(PLAY.responseSerialize(writeRefusal(code)), true);
  expect(error).toMatchObject({ code, theirs: true });
  for (const theirs of [true, false]) {
    expect(english(describeLinkError({ code, theirs, detail: 'Why.' }))).toMatch(/^[A-Z].*\.$/);
  }
});

test('a field that this release does not know is skipped', () => {
  const sent = { type: 'acknowledgement', received: 7 } as const;
  const field99 = Buffer.from([0x9a, 0x06, 0x02, 0x68, 0x69]);
  expect(decode(Buffer.concat([encode(sent), field99]), false)).toEqual(sent);
  expect(decode(field99, false)).toBeUndefined();
});

describe('fuzzing: bytes give a valid frame, a reason to hang up, or nothing', () => {
  const edit = fc.tuple(fc.nat(60), fc.nat(2), fc.uint8Array({ maxLength: 3 }));
  const mangled = fc
    .tuple(fc.array(frame, { minLength: 1, maxLength: 2 }), fc.array(edit, { maxLength: 3 }))
    .map(([frames, edits]) =>
      edits.reduce(
        (bytes, [at, cut, put]) =>
          Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
        Buffer.concat(frames.map(encode)),
      ),
    );

  test.each([
    ['random', fc.uint8Array({ maxLength: 40 })],
    ['mangled', mangled],
  ])('%s', (_, anyBytes) => {
    fc.assert(
      fc.property(anyBytes as fc.Arbitrary<Uint8Array>, fc.boolean(), (bytes, fromHost) => {
        const read = decode(bytes, fromHost);
        if (!read) return;
        if ('code' in read) {
          expect(REFUSALS).toContain(read.code);
          return;
        }
        if (read.type === 'envelope')
          expect(messageSchema.parse(read.message)).toEqual(read.message);
        expect(decode(encode(read), read.type === 'welcome')).toEqual(read);
      }),
      { numRuns: 3000 },
    );
  });
});
