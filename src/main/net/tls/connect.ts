import { connect, type TLSSocket } from 'node:tls';
import type { Hex } from '../../../game/commitment';
import type { LinkError } from '../../../machine/protocol/link-error';
import { errorCode } from '../../system/errors';
import { mayBeDeniedConnection } from '../address/local-network-permission';
import { CERTIFICATE_NAME, fingerprintOf } from './certificate';

/** One try at reaching a host or a server, which may take several steps. */
export interface Attempt {
  /** Aborts when the attempt is given up. A socket that it has already given out stays open. */
  readonly signal: AbortSignal;
  /** A step is done. Some steps also measure the round trip. */
  progressed(roundTripMs?: number): void;
}

/** A TLS connection on which nothing has been sent yet. */
export interface SecureSocket {
  readonly socket: TLSSocket;
  /** Of the certificate whose key the other end has proved that it holds. */
  readonly fingerprint: Hex;
  /** How long the TLS handshake took, which is one round trip. */
  readonly roundTripMs: number;
}

function errorOf(error: unknown, connected: boolean): LinkError {
  const code = errorCode(error);
  if (connected) return { code: code === 'ECONNRESET' ? 'hung-up' : 'not-battleship' };
  if (code === 'ECONNREFUSED') return { code: 'nobody-listening' };
  if (mayBeDeniedConnection(error)) return { code: 'local-network-denied' };
  return { code: code === 'ETIMEDOUT' ? 'silent' : 'unreachable' };
}

/** Certificates are self-signed, so any is accepted here, and the caller compares its fingerprint. */
function connectTo(ip: string, port: number, attempt: Attempt): Promise<SecureSocket | LinkError> {
  return new Promise((resolve) => {
    const socket = connect({
      host: ip,
      port,
      servername: CERTIFICATE_NAME,
      ALPNProtocols: ['h2'],
      rejectUnauthorized: false,
    }).setNoDelay();
    const finish = (result: SecureSocket | LinkError): void => {
      attempt.signal.removeEventListener('abort', giveUp);
      if ('code' in result) socket.destroy();
      resolve(result);
    };
    const giveUp = (): void => {
      finish({ code: 'silent' });
    };
    let connectedAt: number | undefined;
    attempt.signal.addEventListener('abort', giveUp);
    socket.on('connect', () => {
      connectedAt = performance.now();
      attempt.progressed();
    });
    socket.on('error', (error) => {
      finish(errorOf(error, connectedAt !== undefined));
    });
    socket.on('secureConnect', () => {
      const { raw } = socket.getPeerCertificate() as { raw?: Buffer };
      const roundTripMs = performance.now() - (connectedAt ?? 0);
      if (!raw || socket.alpnProtocol !== 'h2') finish({ code: 'not-battleship' });
      else finish({ socket, fingerprint: fingerprintOf(raw), roundTripMs });
    });
  });
}

/** Tries all of a name's addresses at once. The first to show an acceptable certificate wins. */
export function connectToAny(
  ips: readonly string[],
  port: number,
  pinned: Hex | undefined,
  attempt: Attempt,
): Promise<SecureSocket | LinkError> {
  return new Promise((resolve) => {
    let hasWinner = false;
    const tries = ips.map(async (ip): Promise<LinkError | undefined> => {
      const reached = await connectTo(ip, port, attempt);
      if ('code' in reached) return reached;
      if (hasWinner || (pinned !== undefined && reached.fingerprint !== pinned)) {
        reached.socket.destroy();
        return { code: 'certificate' };
      }
      hasWinner = true;
      attempt.progressed(reached.roundTripMs);
      resolve(reached);
      return undefined;
    });
    void Promise.all(tries).then((errors) => {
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
