import { randomBytes } from 'node:crypto';
import type { Listing } from '../../../machine/app/discovery-service';
import type { Visibility } from '../../../machine/api/view';
import { recordsOf } from './dns-records';
import type { Lan } from './lan';
import { bestOf, type MdnsSocket } from './mdns-socket';
import { pollSubnets } from './poll-subnets';
import { Responder } from './responder';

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
  let responders: Responder[] = [];
  let reported: Visibility | undefined;

  function publish(responder: Responder): Responder {
    responder.publish(recordsOf(id, listing.current, responder.socket.subnet.address));
    return responder;
  }

  function reportChange(): void {
    const best = bestOf(responders.map(({ delivery }) => delivery)) ?? 'starting';
    const visibility = best === 'sent' ? 'visible' : best;
    if (visibility !== reported) report(visibility);
    reported = visibility;
  }

  listing.addEventListener('change', () => {
    if (!signal.aborted) responders.forEach(publish);
  });
  const start = (socket: MdnsSocket): Responder =>
    publish(new Responder(lan, socket, reportChange));
  for await (responders of pollSubnets(lan, signal, start)) reportChange();
}
