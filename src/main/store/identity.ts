import { X509Certificate, createPrivateKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, succeed, type Result } from '../../game/result';
import { sentence, type Sentence } from '../../game/sentence';
import { createIdentity, identityOf, type Identity } from '../net/tls/certificate';
import { describeFsError, errorCode } from '../system/errors';
import { writeAtomicDurable } from './files/atomic-write';
import { quarantine } from './files/quarantine';
import { decodeText } from './files/decode-text';

const HEADER = { format: 'battleship-identity', version: 1 } as const;

const identitySchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  certificate: z.string(),
  key: z.string(),
});

function parse(text: string): Identity | undefined {
  try {
    const { certificate, key } = identitySchema.parse(JSON.parse(text));
    const matches = new X509Certificate(certificate).checkPrivateKey(createPrivateKey(key));
    return matches ? identityOf(certificate, key) : undefined;
  } catch {
    return undefined;
  }
}

function readIfThere(file: string): Result<string> | undefined {
  try {
    return decodeText(readFileSync(file));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** The profile's certificate, made on first use. `warn` hears if it had to be replaced. */
export async function loadIdentity(
  directory: string,
  warn: (error: Sentence) => void,
): Promise<Result<Identity>> {
  const file = join(directory, 'identity.json');
  try {
    const text = readIfThere(file);
    const stored = text?.ok ? parse(text.value) : undefined;
    if (stored) return succeed(stored);
    if (text !== undefined) {
      warn(sentence('identity.replaced', { file: quarantine(file, 'unread') }));
    }
    const identity = await createIdentity();
    const json = { ...HEADER, certificate: identity.pem, key: identity.key };
    writeAtomicDurable(file, `${JSON.stringify(json, null, 2)}\n`);
    return succeed(identity);
  } catch (error) {
    return fail('identity.unusable', { file, cause: describeFsError(error) });
  }
}
