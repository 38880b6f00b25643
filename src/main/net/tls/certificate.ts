import { KeyObject, X509Certificate, createHash, webcrypto } from 'node:crypto';
import type { Hex } from '../../../game/commitment';

/** Guests dial addresses, not names, so every host's certificate has this one. */
export const CERTIFICATE_NAME = 'battleship';

/** A host's self-signed certificate and its private key, both as PEM. */
export interface Identity {
  readonly pem: string;
  readonly key: string;
  readonly fingerprint: Hex;
}

export function fingerprintOf(der: Uint8Array): Hex {
  return createHash('sha256').update(der).digest('hex');
}

export function identityOf(pem: string, key: string): Identity {
  return { pem, key, fingerprint: fingerprintOf(new X509Certificate(pem).raw) };
}

export async function createIdentity(): Promise<Identity> {
  // Slow to load, and needed once in a profile's life. The order matters.
  await import('reflect-metadata');
  const x509 = await import('@peculiar/x509');

  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const certificate = await x509.X509CertificateGenerator.createSelfSigned(
    {
      name: `CN=${CERTIFICATE_NAME}`,
      // Dates are enforced even on a pinned certificate; these survive any wrong clock.
      notBefore: new Date('1970-01-02T00:00:00Z'),
      notAfter: new Date('9999-12-31T00:00:00Z'),
      signingAlgorithm: algorithm,
      keys,
      // No keyUsage: with one, Electron's TLS will not take the certificate as its own root.
      extensions: [
        new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: CERTIFICATE_NAME }]),
      ],
    },
    webcrypto as Crypto,
  );
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  return identityOf(certificate.toString('pem'), key.toString());
}

const CROCKFORD = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The fingerprint's first 60 bits, in an alphabet that survives being read aloud. */
export function safetyCodeOf(fingerprint: Hex): string {
  const digits = BigInt(`0x${fingerprint.slice(0, 15)}`)
    .toString(32)
    .padStart(12, '0');
  const code = Array.from(digits, (digit) => CROCKFORD.charAt(parseInt(digit, 32))).join('');
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
