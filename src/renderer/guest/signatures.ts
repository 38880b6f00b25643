import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { isSoundKey, KEY_BYTES, type Signatures } from '../../machine/runtime/signatures';

/** noble overlooks a part of small order in a signature's point, which Node refuses. */
const hasNoSmallPart = (signature: string): boolean =>
  ed25519.Point.fromHex(signature.slice(0, 2 * KEY_BYTES)).isTorsionFree();

/** A page that is not a secure context has no `crypto.subtle`. */
export const nobleSignatures: Signatures = {
  publicKey: (secret) => bytesToHex(ed25519.getPublicKey(hexToBytes(secret))),
  sign: (secret, digest) => bytesToHex(ed25519.sign(hexToBytes(digest), hexToBytes(secret))),
  verify(key, digest, signature) {
    try {
      return (
        isSoundKey(key) &&
        hasNoSmallPart(signature) &&
        ed25519.verify(hexToBytes(signature), hexToBytes(digest), hexToBytes(key))
      );
    } catch {
      return false;
    }
  },
};
