import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIAL_TIMEOUT_MS } from '../../../machine/link/actors';
import type { LinkError } from '../../../machine/protocol/link-error';
import type { Address } from '../address/address';
import { probeAll, type ProbedHost } from './probe';

const MAX_ADDRESSES = 8;
/** Ends just before the attempt does, so that a stuck look-up is not blamed on a firewall. */
const LOOKUP_MS = DIAL_TIMEOUT_MS - 250;

/** A name's IP addresses. */
export type Resolver = (host: string) => Promise<string[]>;

/** Learns who answers at an address. With a fingerprint, no other certificate will do. */
export type ResolveAndProbe = (
  address: Address,
  signal: AbortSignal,
) => Promise<ProbedHost | LinkError>;

const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

export function createProber(resolver: Resolver = systemResolver): ResolveAndProbe {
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
    return Promise.race([pending, sleep(LOOKUP_MS, [], { signal, ref: false }).catch(() => [])]);
  }

  return async ({ host, port, fingerprint }, signal) => {
    const ips = await resolve(host, signal);
    return probeAll(signal.aborted ? [] : ips.slice(0, MAX_ADDRESSES), port, fingerprint, signal);
  };
}
