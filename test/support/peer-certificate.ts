import { createHash, generateKeyPairSync, sign, X509Certificate } from 'node:crypto';

const hex = (text: string) => Buffer.from(text, 'hex');

function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const size = body.length;
  const length = size < 128 ? [size] : size < 256 ? [0x81, size] : [0x82, size >> 8, size & 255];
  return Buffer.concat([Buffer.from([tag, ...length]), body]);
}

const sequence = (...parts: Buffer[]) => der(0x30, ...parts);
const NAME = Buffer.from('battleship');
const ECDSA_WITH_SHA256 = sequence(der(0x06, hex('2a8648ce3d040302')));
const COMMON_NAME = der(0x06, hex('550403'));
const ALTERNATIVE_NAME = der(0x06, hex('551d11'));

export const fingerprintOf = (encoded: Buffer) =>
  createHash('sha256').update(encoded).digest('hex');

/** A host's key and certificate. Node cannot issue one, so the DER is spelled out. */
export function issueCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const subject = sequence(der(0x31, sequence(COMMON_NAME, der(0x0c, NAME))));
  const signed = sequence(
    der(0xa0, der(0x02, hex('02'))),
    der(0x02, hex('01')),
    ECDSA_WITH_SHA256,
    subject,
    sequence(der(0x17, Buffer.from('700102000000Z')), der(0x18, Buffer.from('99991231000000Z'))),
    subject,
    publicKey.export({ type: 'spki', format: 'der' }),
    der(0xa3, sequence(sequence(ALTERNATIVE_NAME, der(0x04, sequence(der(0x82, NAME)))))),
  );
  const signature = der(0x03, hex('00'), sign('sha256', signed, privateKey));
  const encoded = sequence(signed, ECDSA_WITH_SHA256, signature);
  return {
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    cert: new X509Certificate(encoded).toString(),
    fingerprint: fingerprintOf(encoded),
  };
}
