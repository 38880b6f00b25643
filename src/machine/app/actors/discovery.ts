import { fromCallback, type AnyEventObject } from 'xstate';
import type { Discovery } from '../discovery-service';
import type { DiscoveryOff, NearbyView, Visibility } from '../../api/view';
import type { AppServices, MatchHandle } from '../services';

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

/** Announces a table that has a free seat, following its listing, until the result is called. */
export function advertiseMatch(
  discovery: Discovery,
  handle: MatchHandle,
  report: (visibility: Visibility) => void = () => undefined,
): (() => void) | undefined {
  let told = handle.listing?.();
  if (!told) return undefined;
  const beacon = discovery.announce(told, report);
  const unsubscribe = handle.player.subscribe(() => {
    const listing = handle.listing?.();
    const same = listing?.rules === told?.rules && listing?.name === told?.name;
    if (listing && !same) beacon.revise((told = listing));
  });
  return () => {
    unsubscribe();
    beacon.withdraw();
  };
}

export const announce = fromCallback<
  AnyEventObject,
  { services: AppServices; handle?: MatchHandle }
>(({ input: { services, handle }, sendBack }) => {
  const report: Report = sendBack;
  const discovery = allowedDiscovery(services);
  if (!discovery || !handle) return undefined;
  return advertiseMatch(discovery, handle, (visibility) => {
    report({ type: 'nearby.announced', visibility });
  });
});

export const browseNearby = fromCallback<AnyEventObject, AppServices>(
  ({ input: services, sendBack }) => {
    const report: Report = sendBack;
    return allowedDiscovery(services)?.browse((nearby) => {
      report({ type: 'nearby.found', nearby });
    });
  },
);
