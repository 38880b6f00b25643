import { ed25519 } from '@noble/curves/ed25519.js';
import type { Hex } from '../../game/commitment';

/** Of a secret key, and of a public one. */
export const KEY_BYTES = 32;
export const SIGNATURE_BYTES = 64;
const KEYS_KEPT = 64;

/** Ed25519, as in RFC 8032. What is signed is always the 32 bytes of a digest. */
export interface Signatures {
  publicKey(secret: Hex): Hex;
  /** The same secret and digest always give the same signature. */
  sign(secret: Hex, digest: Hex): Hex;
  /** False, and never an exception, for a malformed signature or an unsound key. */
  verify(key: Hex, digest: Hex, signature: Hex): boolean;
}

/** Reading or checking a key takes longer than using it. */
export function withKeyCache<Read>(read: (key: Hex) => Read): (key: Hex) => Read {
  const kept = new Map<Hex, Read>();
  return (key) => {
    const object = kept.get(key) ?? read(key);
    if (kept.size >= KEYS_KEPT) kept.clear();
    kept.set(key, object);
    return object;
  };
}

/**
 * Whether a key is a point of prime order, as every honest one is. RFC 8032 lets verifiers differ
 * about any other, with which a cheat could sign what only some of the players would accept.
 */
export const isSoundKey = withKeyCache((key): boolean => {
  try {
    const point = ed25519.Point.fromHex(key);
    return point.isTorsionFree() && !point.isSmallOrder();
  } catch {
    return false;
  }
});
