import { fromCallback, type AnyEventObject } from 'xstate';
import type { Advertisement, Discovery, Listing } from '../discovery-service';
import type { DiscoveryOff, NearbyView, Visibility } from '../../api/view';
import type { AppServices, Handle } from '../services';

export type NearbyEvent =
  | { type: 'nearby.found'; nearby: NearbyView }
  | { type: 'nearby.announced'; visibility: Visibility };

type Report = (event: NearbyEvent) => void;

export function whyNoDiscovery(services: AppServices): DiscoveryOff | undefined {
  if (!services.discovery) return 'disabled';
  return services.preferences().discovery ? undefined : 'off';
}

const allowedDiscovery = (services: AppServices): Discovery | undefined =>
  whyNoDiscovery(services) ? undefined : services.discovery;

/** From the moment that the room is asked for. One that has failed for good is no room. */
export function isInPrivateRoom(handle: Handle | undefined): boolean {
  const room = handle?.joinInfo?.()?.room;
  return !!room && !room.listed && room.status !== 'failed';
}

/** Announces a game whenever it has a free seat and no private room, until the result is called. */
export function advertiseGame(
  discovery: Discovery,
  handle: Handle,
  report: (visibility: Visibility) => void = () => undefined,
): () => void {
  let told: Listing | undefined;
  let advertisement: Advertisement | undefined;

  function follow(): void {
    const listing = isInPrivateRoom(handle) ? undefined : handle.listing?.();
    if (JSON.stringify(listing) === JSON.stringify(told)) return;
    told = listing;
    if (!listing) {
      advertisement?.withdraw();
      advertisement = undefined;
    } else if (advertisement) advertisement.revise(listing);
    else {
      report('starting');
      advertisement = discovery.announce(listing, report);
    }
  }

  follow();
  const unsubscribe = handle.session.subscribe(follow);
  return () => {
    unsubscribe();
    advertisement?.withdraw();
  };
}

export const announce = fromCallback<AnyEventObject, { services: AppServices; handle?: Handle }>(
  ({ input: { services, handle }, sendBack }) => {
    const report: Report = sendBack;
    const discovery = allowedDiscovery(services);
    if (!discovery || !handle) return undefined;
    return advertiseGame(discovery, handle, (visibility) => {
      report({ type: 'nearby.announced', visibility });
    });
  },
);

export const browseNearby = fromCallback<AnyEventObject, AppServices>(
  ({ input: services, sendBack }) => {
    const report: Report = sendBack;
    return allowedDiscovery(services)?.browse((nearby) => {
      report({ type: 'nearby.found', nearby });
    });
  },
);
