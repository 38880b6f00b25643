import { ED25519_TORSION_SUBGROUP, ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, numberToBytesLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { nodeSignatures } from '../../main/system/signatures';
import { nobleSignatures } from './signatures';

const { Point } = ed25519;
const [SECRET, DIGEST] = ['07'.repeat(32), '2a'.repeat(32)];
const KEY = nodeSignatures.publicKey(SECRET);
const SIGNATURE = nodeSignatures.sign(SECRET, DIGEST);
const scalar = (value: bigint) => bytesToHex(numberToBytesLE(value, 32));

test('keys and signatures are the same as the app’s', () => {
  expect(nobleSignatures.publicKey(SECRET)).toBe(KEY);
  expect(nobleSignatures.sign(SECRET, DIGEST)).toBe(SIGNATURE);
  expect(nobleSignatures.verify(KEY, DIGEST, SIGNATURE)).toBe(true);
});

const S = bytesToNumberLE(hexToBytes(SIGNATURE.slice(64)));

test.each([
  ['another message', KEY, '2b'.repeat(32), SIGNATURE],
  ['a key that is no point of the curve', scalar(2n), DIGEST, SIGNATURE],
  ['a short key', KEY.slice(2), DIGEST, SIGNATURE],
  ['a short signature', KEY, DIGEST, SIGNATURE.slice(2)],
  [
    'a scalar that is not reduced',
    KEY,
    DIGEST,
    SIGNATURE.slice(0, 64) + scalar(S + Point.Fn.ORDER),
  ],
])('%s fails in both, and does not throw', (_, ...signed) => {
  expect([nobleSignatures.verify(...signed), nodeSignatures.verify(...signed)]).toEqual([
    false,
    false,
  ]);
});

/** What a cheat can make by adding points of small order to its key and to its signature. */
function crooked(secret: bigint, inKey: string, inSignature: string): [string, string, string] {
  const nonce = 12_345n;
  const key = Point.BASE.multiplyUnsafe(secret).add(Point.fromHex(inKey)).toHex();
  const r = Point.BASE.multiply(nonce).add(Point.fromHex(inSignature)).toHex();
  const challenge = bytesToNumberLE(sha512(hexToBytes(r + key + DIGEST)));
  return [key, DIGEST, r + scalar(Point.Fn.create(nonce + challenge * secret))];
}

test('a page and the app give one verdict on signatures about which verifiers differ', () => {
  const small = ED25519_TORSION_SUBGROUP;
  const identity = scalar(1n);
  const unreducedIdentity = scalar(Point.Fp.ORDER + 1n);
  const cases = [
    ...[0n, 99n].flatMap((secret) =>
      small.slice(0, 3).flatMap((inKey) => small.map((inR) => crooked(secret, inKey, inR))),
    ),
    [unreducedIdentity, DIGEST, identity + scalar(0n)],
    [identity, DIGEST, unreducedIdentity + scalar(0n)],
  ];
  const verdicts = cases.map((signed) => nodeSignatures.verify(...signed));
  expect(new Set(verdicts).size).toBe(2);
  expect(cases.map((signed) => nobleSignatures.verify(...signed))).toEqual(verdicts);
});
