import { randomBytes } from 'node:crypto';
import type { Listing } from '../../../machine/app/discovery-service';
import type { Visibility } from '../../../machine/api/view';
import { recordsOf } from './dns-records';
import type { Lan } from './lan';
import { pollSubnets } from './poll-subnets';
import type { MdnsSocket } from './mdns-socket';

/** Announcements on a new subnet, in case one is lost. After these, a host only answers. */
const ANNOUNCEMENTS = 2;

/** A listing that can change. It dispatches `change` when it does. */
export interface LiveListing extends EventTarget {
  readonly current: Listing;
}

/** Announces a game until `signal` aborts, and resolves once it has said goodbye. */
export async function runAdvertiser(
  listing: LiveListing,
  lan: Lan,
  signal: AbortSignal,
  report: (visibility: Visibility) => void,
): Promise<void> {
  const id = randomBytes(8).toString('hex');
  const sent = new WeakMap<MdnsSocket, number>();
  const sentBy = (socket: MdnsSocket): number => sent.get(socket) ?? 0;
  let sockets: MdnsSocket[] = [];

  async function publish(socket: MdnsSocket): Promise<void> {
    const left = await socket.publish(recordsOf(id, listing.current, socket.subnet.address));
    sent.set(socket, left ? sentBy(socket) + 1 : 0);
  }

  listing.addEventListener('change', () => {
    if (!signal.aborted) for (const socket of sockets) void publish(socket);
  });
  for await (sockets of pollSubnets(lan, signal)) {
    if (signal.aborted) return;
    await Promise.all(sockets.filter((socket) => sentBy(socket) < ANNOUNCEMENTS).map(publish));
    report(sockets.some((socket) => sentBy(socket) > 0) ? 'visible' : 'unavailable');
  }
}
