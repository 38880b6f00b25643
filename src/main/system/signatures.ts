import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import type { Hex } from '../../game/commitment';
import { KEY_BYTES, type Signatures } from '../../machine/runtime/signatures';

/** Node takes no bare key. In DER, an Ed25519 key is one of these and then its bytes (RFC 8410). */
const PRIVATE_HEADER = '302e020100300506032b657004220420';
const PUBLIC_HEADER = '302a300506032b6570032100';
const KEYS_KEPT = 64;

const bytes = (hex: Hex): Buffer => Buffer.from(hex, 'hex');

/** Reading a key takes longer than using it. */
function remembered(read: (key: Hex) => KeyObject): (key: Hex) => KeyObject {
  const kept = new Map<Hex, KeyObject>();
  return (key) => {
    const object = kept.get(key) ?? read(key);
    if (kept.size >= KEYS_KEPT) kept.clear();
    kept.set(key, object);
    return object;
  };
}

const privateKeyOf = remembered((secret) =>
  createPrivateKey({ key: bytes(PRIVATE_HEADER + secret), format: 'der', type: 'pkcs8' }),
);
const publicKeyOf = remembered((key) =>
  createPublicKey({ key: bytes(PUBLIC_HEADER + key), format: 'der', type: 'spki' }),
);

export const nodeSignatures: Signatures = {
  publicKey: (secret) =>
    createPublicKey(privateKeyOf(secret))
      .export({ format: 'der', type: 'spki' })
      .subarray(-KEY_BYTES)
      .toString('hex'),
  sign: (secret, digest) => sign(null, bytes(digest), privateKeyOf(secret)).toString('hex'),
  verify: (key, digest, signature) =>
    key.length === 2 * KEY_BYTES && verify(null, bytes(digest), publicKeyOf(key), bytes(signature)),
};
