import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToUtf8 } from '@noble/ciphers/utils.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { digest, type Hex } from '../../game/commitment';
import type { Environment } from '../runtime/environment';

const NONCE_BYTES = 24;

/** One line between two members. `secret` is that of one of them, and `other` is the other's key. */
interface Pair {
  readonly secret: Hex;
  readonly other: Hex;
  /** The author's key. It keeps a box from being passed off as the other's. */
  readonly from: Hex;
}

function cipherFor({ secret, other, from }: Pair, nonce: Uint8Array) {
  const shared = x25519.getSharedSecret(
    ed25519.utils.toMontgomerySecret(hexToBytes(secret)),
    ed25519.utils.toMontgomery(hexToBytes(other)),
  );
  const key = digest('battleship.v1.melee.seal', bytesToHex(shared), from);
  return xchacha20poly1305(hexToBytes(key), nonce);
}

/** Nothing, if the other's key is not one that a secret can be shared with. */
export function seal(env: Environment, pair: Pair, text: string): Hex | undefined {
  const nonce = env.secret(NONCE_BYTES);
  try {
    return nonce + bytesToHex(cipherFor(pair, hexToBytes(nonce)).encrypt(utf8ToBytes(text)));
  } catch {
    return undefined;
  }
}

/** Nothing, if the box was not sealed for this pair. */
export function unseal(pair: Pair, box: Hex): string | undefined {
  try {
    const bytes = hexToBytes(box);
    const cipher = cipherFor(pair, bytes.subarray(0, NONCE_BYTES));
    return bytesToUtf8(cipher.decrypt(bytes.subarray(NONCE_BYTES)));
  } catch {
    return undefined;
  }
}
