import { createPrivateKey, hkdfSync } from 'node:crypto';
import type { Identity } from './certificate';

const SECRET_BYTES = 32;

/** A secret that lasts as long as a certificate, and gives away neither its key nor another purpose's. */
export function deriveSecret({ key }: Identity, purpose: string): Buffer {
  const { d = '' } = createPrivateKey(key).export({ format: 'jwk' });
  return Buffer.from(hkdfSync('sha256', Buffer.from(d, 'base64url'), '', purpose, SECRET_BYTES));
}
