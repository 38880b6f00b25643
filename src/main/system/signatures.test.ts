import { expect, test } from 'vitest';
import { nodeSignatures } from './signatures';

// Test 2 of RFC 8032, section 7.1.
const SECRET = '4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb';
const KEY = '3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c';
const SIGNATURE =
  '92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da' +
  '085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00';

test('keys and signatures are those of the standard', () => {
  expect(nodeSignatures.publicKey(SECRET)).toBe(KEY);
  expect(nodeSignatures.sign(SECRET, '72')).toBe(SIGNATURE);
  expect(nodeSignatures.verify(KEY, '72', SIGNATURE)).toBe(true);
});

test.each([
  ['another message', KEY, '73', SIGNATURE],
  ['a key that is no point of the curve', 'ff'.repeat(32), '72', SIGNATURE],
  ['a short key', KEY.slice(2), '72', SIGNATURE],
  ['a short signature', KEY, '72', SIGNATURE.slice(2)],
])('%s fails, and does not throw', (_, key, digest, signature) => {
  expect(nodeSignatures.verify(key, digest, signature)).toBe(false);
});
