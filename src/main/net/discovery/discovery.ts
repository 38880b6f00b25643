import { BlockList, isIPv6 } from 'node:net';
import type { Discovery } from '../../../machine/app/discovery-service';
import { systemLan, type Lan } from './lan';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export interface DiscoveryOptions {
  /** Nothing is announced or looked for unless this says so. */
  readonly discovery?: boolean;
  readonly bind?: string;
}

export interface OpenDiscovery extends Discovery {
  /** Resolves once all that was ended has said goodbye and closed its sockets. */
  settled(): Promise<void>;
}

/** DNS-SD, unless the command line rules it out. The library is loaded on first use. */
export function openDiscovery(
  { discovery, bind }: DiscoveryOptions,
  lan: Lan = systemLan(bind),
): OpenDiscovery | undefined {
  const loopback = bind !== undefined && LOOPBACK.check(bind, isIPv6(bind) ? 'ipv6' : 'ipv4');
  if (!discovery || loopback) return undefined;
  let last = Promise.resolve();

  /** Runs a task after the one before it. Discovery is a convenience, so a fault only ends it. */
  function start<Report>(
    task: (signal: AbortSignal, report: (value: Report) => void) => Promise<void>,
    listener: (value: Report) => void,
    failure: NoInfer<Report>,
  ): () => void {
    const control = new AbortController();
    const report = (value: Report): void => {
      if (!control.signal.aborted) listener(value);
    };
    last = last
      .then(() => (control.signal.aborted ? undefined : task(control.signal, report)))
      .catch(() => {
        report(failure);
      });
    return () => {
      control.abort();
    };
  }

  return {
    announce(current, listener) {
      const listing = Object.assign(new EventTarget(), { current });
      return {
        revise(revised) {
          listing.current = revised;
          listing.dispatchEvent(new Event('change'));
        },
        withdraw: start(
          async (signal, report) =>
            (await import('./advertiser')).runAdvertiser(listing, lan, signal, report),
          listener,
          'unavailable',
        ),
      };
    },
    browse: (listener) =>
      start(
        async (signal, report) => (await import('./browser')).runBrowser(lan, signal, report),
        listener,
        { status: 'unavailable', games: [] },
      ),
    settled: () => last,
  };
}
