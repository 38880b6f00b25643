import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToNumberLE } from '@noble/curves/utils.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Hex } from '../../game/commitment';
import { KEY_BYTES, type Signatures } from '../../machine/runtime/signatures';

const { Point } = ed25519;

/**
 * RFC 8032 lets a verifier overlook a difference of small order. noble does and Node does not, so a
 * cheat could sign what only the phones in a melee would accept. This refuses what Node refuses.
 */
function isExact(key: Hex, digest: Hex, signature: Hex): boolean {
  const [r, s] = [signature.slice(0, 2 * KEY_BYTES), signature.slice(2 * KEY_BYTES)];
  const challenge = Point.Fn.create(bytesToNumberLE(sha512(hexToBytes(r + key + digest))));
  const signed = Point.BASE.multiplyUnsafe(bytesToNumberLE(hexToBytes(s)));
  return (
    signed.subtract(Point.fromBytes(hexToBytes(key), true).multiplyUnsafe(challenge)).toHex() === r
  );
}

/** A page that is not a secure context has no `crypto.subtle`. */
export const nobleSignatures: Signatures = {
  publicKey: (secret) => bytesToHex(ed25519.getPublicKey(hexToBytes(secret))),
  sign: (secret, digest) => bytesToHex(ed25519.sign(hexToBytes(digest), hexToBytes(secret))),
  verify(key, digest, signature) {
    try {
      const isValid = ed25519.verify(hexToBytes(signature), hexToBytes(digest), hexToBytes(key));
      return isValid && isExact(key, digest, signature);
    } catch {
      return false;
    }
  },
};
