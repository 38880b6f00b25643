import type { Hex } from '../../game/commitment';

/** Of a secret key, and of a public one. */
export const KEY_BYTES = 32;
export const SIGNATURE_BYTES = 64;

/** Ed25519, as in RFC 8032. What is signed is always the 32 bytes of a digest. */
export interface Signatures {
  publicKey(secret: Hex): Hex;
  /** The same secret and digest always give the same signature. */
  sign(secret: Hex, digest: Hex): Hex;
  /** False, and never an exception, for a key or a signature that is not well formed. */
  verify(key: Hex, digest: Hex, signature: Hex): boolean;
}
