import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import type { LinkError } from '../../../machine/protocol/link-error';
import type { Address } from '../address/address';
import { sleep, type Timing } from '../timing';
import { probeAll, type ProbedHost } from './probe';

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

/** Learns who answers at an address. With a fingerprint, no other certificate will do. */
export type ResolveAndProbe = (
  address: Address,
  signal: AbortSignal,
) => Promise<ProbedHost | LinkError>;

const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

export function createProber({ timing, resolver = systemResolver }: DialDeps): ResolveAndProbe {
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
    const overdue = sleep(timing.clock, timing.dialMs - LOOKUP_MARGIN_MS, signal);
    return Promise.race([pending, overdue.then(() => [])]);
  }

  return async ({ host, port, fingerprint }, signal) => {
    const ips = await resolve(host, signal);
    return probeAll(signal.aborted ? [] : ips.slice(0, MAX_ADDRESSES), port, fingerprint, signal);
  };
}
