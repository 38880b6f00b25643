import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import type { LinkError } from '../../../machine/protocol/link-error';
import { STEP_TIMEOUT_MS } from '../../../machine/runtime/time-outs';
import type { Address } from '../address/address';
import { sleep, type Timing } from '../timing';
import { connectToAny, type Attempt, type SecureSocket } from './connect';

const MAX_ADDRESSES = 8;
/** A look-up ends this long before its attempt, so that a stuck one is not blamed on a firewall. */
const LOOKUP_MARGIN_MS = 250;

/** A name's IP addresses. */
export type Resolver = (host: string) => Promise<string[]>;

/** What it takes to dial. Without a resolver, the system's is used. */
export interface DialDeps {
  readonly timing: Timing;
  readonly resolver?: Resolver;
}

/** Opens TLS to an address. With a fingerprint, no other certificate will do. */
export type Connect = (address: Address, attempt: Attempt) => Promise<SecureSocket | LinkError>;

const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

export function createConnector({ timing, resolver = systemResolver }: DialDeps): Connect {
  // Attempts overlap and a look-up cannot be cancelled, so they share one.
  const lookups = new Map<string, Promise<string[]>>();

  function resolve(host: string, signal: AbortSignal): Promise<string[]> {
    if (isIP(host)) return Promise.resolve([host]);
    const pending =
      lookups.get(host) ??
      resolver(host)
        .catch(() => [])
        .finally(() => lookups.delete(host));
    lookups.set(host, pending);
    const overdue = sleep(timing.clock, STEP_TIMEOUT_MS - LOOKUP_MARGIN_MS, signal);
    return Promise.race([pending, overdue.then(() => [])]);
  }

  return async ({ host, port, fingerprint }, attempt) => {
    const ips = await resolve(host, attempt.signal);
    attempt.progressed();
    const wanted = attempt.signal.aborted ? [] : ips.slice(0, MAX_ADDRESSES);
    return connectToAny(wanted, port, fingerprint, attempt);
  };
}
