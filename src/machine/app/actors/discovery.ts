import { fromCallback, type AnyEventObject } from 'xstate';
import type { Discovery } from '../discovery-service';
import type { DiscoveryOff, NearbyView, Visibility } from '../../api/view';
import type { Desk, Table } from '../services';

export type NearbyEvent =
  | { type: 'nearby.found'; nearby: NearbyView }
  | { type: 'nearby.announced'; visibility: Visibility };

type Report = (event: NearbyEvent) => void;

export function whyNoDiscovery(desk: Desk): DiscoveryOff | undefined {
  if (!desk.discovery) return 'disabled';
  return desk.preferences().discovery ? undefined : 'off';
}

const allowedDiscovery = (desk: Desk): Discovery | undefined =>
  whyNoDiscovery(desk) ? undefined : desk.discovery;

/** Announces a table that has a free seat, following its listing, until the result is called. */
export function announceTable(
  discovery: Discovery,
  table: Table,
  report: (visibility: Visibility) => void = () => undefined,
): (() => void) | undefined {
  let told = table.listing?.();
  if (!told) return undefined;
  const beacon = discovery.announce(told, report);
  const unsubscribe = table.player.subscribe(() => {
    const listing = table.listing?.();
    const same = listing?.rules === told?.rules && listing?.name === told?.name;
    if (listing && !same) beacon.revise((told = listing));
  });
  return () => {
    unsubscribe();
    beacon.withdraw();
  };
}

export const announce = fromCallback<AnyEventObject, { desk: Desk; table?: Table }>(
  ({ input: { desk, table }, sendBack }) => {
    const report: Report = sendBack;
    const discovery = allowedDiscovery(desk);
    if (!discovery || !table) return undefined;
    return announceTable(discovery, table, (visibility) => {
      report({ type: 'nearby.announced', visibility });
    });
  },
);

export const look = fromCallback<AnyEventObject, Desk>(({ input: desk, sendBack }) => {
  const report: Report = sendBack;
  return allowedDiscovery(desk)?.look((nearby) => {
    report({ type: 'nearby.found', nearby });
  });
});
