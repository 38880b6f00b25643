import { fromCallback, type AnyEventObject } from 'xstate';
import type { Discovery } from '../discovery-service';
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

/** Announces a game that has a free seat, following its listing, until the result is called. */
export function advertiseGame(
  discovery: Discovery,
  handle: Handle,
  report: (visibility: Visibility) => void = () => undefined,
): (() => void) | undefined {
  let told = handle.listing?.();
  if (!told) return undefined;
  const advertisement = discovery.announce(told, report);
  const unsubscribe = handle.session.subscribe(() => {
    const listing = handle.listing?.();
    const same = listing?.rules === told?.rules && listing?.name === told?.name;
    if (listing && !same) advertisement.revise((told = listing));
  });
  return () => {
    unsubscribe();
    advertisement.withdraw();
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
