import { X509Certificate } from 'node:crypto';
import { connect } from 'node:tls';
import type { Hex } from '../../../game/commitment';
import type { LinkError } from '../../../machine/protocol/link-error';
import { errorCode } from '../../system/errors';
import { mayBeDeniedConnection } from '../address/local-network-permission';
import { CERTIFICATE_NAME, fingerprintOf } from './certificate';

/** Who answered at an IP address. */
export interface ProbedHost {
  readonly ip: string;
  readonly port: number;
  readonly pem: string;
  readonly fingerprint: Hex;
}

function sightingOf(ip: string, port: number, der: Buffer): ProbedHost {
  return { ip, port, pem: new X509Certificate(der).toString(), fingerprint: fingerprintOf(der) };
}

function errorOf(error: unknown, connected: boolean): LinkError {
  const code = errorCode(error);
  if (connected) return { code: code === 'ECONNRESET' ? 'hung-up' : 'not-battleship' };
  if (code === 'ECONNREFUSED') return { code: 'nobody-listening' };
  if (mayBeDeniedConnection(error)) return { code: 'local-network-denied' };
  return { code: code === 'ETIMEDOUT' ? 'silent' : 'unreachable' };
}

/**
 * Reads a host's certificate and sends nothing. gRPC can trust a self-signed certificate only if it
 * is given it beforehand, and its own errors do not say why a connection failed.
 */
function probe(ip: string, port: number, signal: AbortSignal): Promise<ProbedHost | LinkError> {
  return new Promise((resolve) => {
    const socket = connect({
      host: ip,
      port,
      servername: CERTIFICATE_NAME,
      ALPNProtocols: ['h2'],
      rejectUnauthorized: false,
    });
    const finish = (result: ProbedHost | LinkError): void => {
      socket.destroy();
      resolve(result);
    };
    let connected = false;
    signal.addEventListener('abort', () => {
      finish({ code: 'silent' });
    });
    socket.on('connect', () => (connected = true));
    socket.on('error', (error) => {
      finish(errorOf(error, connected));
    });
    socket.on('secureConnect', () => {
      const { raw } = socket.getPeerCertificate() as { raw?: Buffer };
      const certificate = socket.alpnProtocol === 'h2' ? raw : undefined;
      finish(certificate ? sightingOf(ip, port, certificate) : { code: 'not-battleship' });
    });
  });
}

/** Tries all of a name's addresses at once. The first to show an acceptable certificate wins. */
export function probeAll(
  ips: readonly string[],
  port: number,
  pinned: Hex | undefined,
  signal: AbortSignal,
): Promise<ProbedHost | LinkError> {
  return new Promise((resolve) => {
    const attempts = ips.map(async (ip): Promise<LinkError | undefined> => {
      const seen = await probe(ip, port, signal);
      if ('code' in seen) return seen;
      if (pinned !== undefined && seen.fingerprint !== pinned) return { code: 'certificate' };
      resolve(seen);
      return undefined;
    });
    void Promise.all(attempts).then((errors) => {
      const telling = (code: LinkError['code']): LinkError | undefined =>
        errors.find((error) => error?.code === code);
      resolve(
        telling('certificate') ??
          telling('nobody-listening') ??
          errors[0] ?? { code: 'unknown-host' },
      );
    });
  });
}
