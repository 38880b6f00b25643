import { randomBytes } from 'node:crypto';
import type { Listing } from '../../../machine/app/discovery-service';
import type { Visibility } from '../../../machine/api/view';
import { recordsOf } from './dns-records';
import { rounds } from './poll-subnets';
import type { Station } from './mdns-socket';

/** Announcements on a new subnet, in case one is lost. After these, a host only answers. */
const ANNOUNCEMENTS = 2;

/** A listing that can change. It dispatches `change` when it does. */
export interface LiveListing extends EventTarget {
  readonly current: Listing;
}

/** Announces a game until `signal` aborts, and resolves once it has said goodbye. */
export async function runBeacon(
  listing: LiveListing,
  bind: string | undefined,
  signal: AbortSignal,
  report: (visibility: Visibility) => void,
): Promise<void> {
  const id = randomBytes(8).toString('hex');
  const sent = new WeakMap<Station, number>();
  const sentBy = (station: Station): number => sent.get(station) ?? 0;
  let stations: Station[] = [];

  async function publish(station: Station): Promise<void> {
    const left = await station.publish(recordsOf(id, listing.current, station.subnet.address));
    sent.set(station, left ? sentBy(station) + 1 : 0);
  }

  listing.addEventListener('change', () => {
    if (!signal.aborted) for (const station of stations) void publish(station);
  });
  for await (stations of rounds(bind, signal)) {
    if (signal.aborted) return;
    await Promise.all(stations.filter((station) => sentBy(station) < ANNOUNCEMENTS).map(publish));
    report(stations.some((station) => sentBy(station) > 0) ? 'visible' : 'unavailable');
  }
}
