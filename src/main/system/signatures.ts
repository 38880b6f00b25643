import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import type { Hex } from '../../game/commitment';
import {
  isSoundKey,
  KEY_BYTES,
  withKeyCache,
  type Signatures,
} from '../../machine/runtime/signatures';

/** Node takes no bare key. In DER, an Ed25519 key is one of these and then its bytes (RFC 8410). */
const PRIVATE_HEADER = '302e020100300506032b657004220420';
const PUBLIC_HEADER = '302a300506032b6570032100';

const bytes = (hex: Hex): Buffer => Buffer.from(hex, 'hex');

const privateKeyOf = withKeyCache((secret) =>
  createPrivateKey({ key: bytes(PRIVATE_HEADER + secret), format: 'der', type: 'pkcs8' }),
);
const publicKeyOf = withKeyCache((key) =>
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
    isSoundKey(key) && verify(null, bytes(digest), publicKeyOf(key), bytes(signature)),
};
