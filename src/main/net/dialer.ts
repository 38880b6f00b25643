import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@grpc/grpc-js';
import { DIAL_TIMEOUT_MS } from '../../machine/link/actors';
import type { Connection, Dial, Route } from '../../machine/link/frame';
import type { Problem } from '../../machine/link/problem';
import { parseAddress } from './address';
import { CERTIFICATE_NAME } from './certificate';
import { PLAY } from './contract';
import { GRPC_OPTIONS, LINGER_MS } from './limits';
import { PinnedCredentials } from './pinned-credentials';
import { probeAll, type Sighting } from './probe';
import { StreamConnection } from './stream-connection';

const MAX_ADDRESSES = 8;
/** Ends just before the attempt does, so that a stuck look-up is not blamed on a firewall. */
const LOOKUP_MS = DIAL_TIMEOUT_MS - 250;

/** A name's IP addresses. */
export type Resolver = (host: string) => Promise<string[]>;

const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

export interface Dialer {
  readonly dial: Dial;
  /** Resolves when every connection that was made has sent its last frames. */
  close(): Promise<void>;
}

function clientFor(ip: string, port: number, pinned: PinnedCredentials): Client {
  const target = isIP(ip) === 6 ? `ipv6:[${ip}]` : `ipv4:${ip}`;
  return new Client(`${target}:${String(port)}`, pinned, {
    ...GRPC_OPTIONS,
    'grpc.ssl_target_name_override': CERTIFICATE_NAME,
    'grpc.default_authority': CERTIFICATE_NAME,
    'grpc.enable_http_proxy': 0,
    'grpc.enable_retries': 0,
    'grpc.service_config_disable_resolution': 1,
    // Otherwise a redial inherits the back-off of the connection that it replaces.
    'grpc.use_local_subchannel_pool': 1,
  });
}

export function openDialer(resolver: Resolver = systemResolver): Dialer {
  const draining = new Set<Promise<unknown>>();
  // Attempts overlap and a look-up cannot be cancelled, so they share one.
  const lookups = new Map<string, Promise<string[]>>();

  function resolve(host: string): Promise<string[]> {
    if (isIP(host)) return Promise.resolve([host]);
    const pending =
      lookups.get(host) ??
      resolver(host)
        .catch(() => [])
        .finally(() => lookups.delete(host));
    lookups.set(host, pending);
    return pending;
  }

  async function find(route: Route, signal: AbortSignal): Promise<[Sighting, number] | Problem> {
    const address = parseAddress(route.address);
    if (!address.ok) return { code: 'unknown-host' };
    const { host, port } = address.value;
    const tooLate = sleep(LOOKUP_MS, [], { signal }).catch(() => []);
    const ips = await Promise.race([resolve(host), tooLate]);
    const wanted = signal.aborted ? [] : ips.slice(0, MAX_ADDRESSES);
    const seen = await probeAll(wanted, port, route.fingerprint, signal);
    return 'code' in seen ? seen : [seen, port];
  }

  function connect(host: Sighting, port: number): Connection {
    const pinned = new PinnedCredentials(host);
    const client = clientFor(host.ip, port, pinned);
    const { path, requestSerialize, responseDeserialize } = PLAY;
    const stream = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize);
    const over = new Promise((done) => stream.once('status', done)).then(() => {
      client.close();
      draining.delete(over);
    });
    draining.add(over);
    return new StreamConnection(stream, {
      ended: () => {
        setTimeout(() => {
          stream.cancel();
          pinned.release();
        }, LINGER_MS).unref();
      },
    });
  }

  return {
    dial(route, dialed) {
      const abandoned = new AbortController();
      void find(route, abandoned.signal).then((found) => {
        if (abandoned.signal.aborted) return;
        abandoned.abort();
        if ('code' in found) dialed.failed(found);
        else dialed.connected(connect(...found), found[0].fingerprint);
      });
      return () => {
        abandoned.abort();
      };
    },
    async close() {
      await Promise.all(draining);
    },
  };
}
