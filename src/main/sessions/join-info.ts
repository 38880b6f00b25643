import { networkInterfaces } from 'node:os';
import type { Hex } from '../../game/commitment';
import { sentence } from '../../game/sentence';
import type { InternetView, JoinInfo, LabelledAddress, RoomView } from '../../machine/api/view';
import { formatInvite } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { reachableAddresses } from '../net/address/local-addresses';

/** Asking the system for its interfaces is slow, and a View is made for every change. */
const ADDRESSES_FRESH_MS = 2000;

function labelled(
  kind: 'server' | 'internet' | 'internet-ipv6',
  address: string | undefined,
): LabelledAddress[] {
  return address ? [{ label: sentence(`address-label.${kind}`), address }] : [];
}

/** Makes the invitations to an open port, and to the room or the mapping that leads there. */
export function joinInfoFactory(
  port: number,
  bind: string | undefined,
  fingerprint: Hex,
): (room?: RoomView, internet?: InternetView) => JoinInfo {
  const safetyCode = safetyCodeOf(fingerprint);
  let direct: { at: number; addresses: LabelledAddress[] } | undefined;

  return (room, internet) => {
    const at = performance.now();
    if (!direct || at - direct.at > ADDRESSES_FRESH_MS) {
      direct = { at, addresses: reachableAddresses(networkInterfaces(), port, bind) };
    }
    const [best, ...others] = [
      ...labelled('server', room?.address),
      ...labelled('internet', internet?.address),
      ...direct.addresses.filter(({ address }) => address !== internet?.ipv6),
    ];
    // Most routers bar IPv6 from outside, so that address comes first only if it is the only one.
    const addresses = [
      ...(best ? [best] : []),
      ...labelled('internet-ipv6', internet?.ipv6),
      ...others,
    ];
    const invite = formatInvite(addresses[0]?.address ?? '', fingerprint);
    const links = labelled('server', room?.link);
    const web = links.length > 0 ? ({ status: 'closed', links } as const) : undefined;
    return { addresses, port, invite, safetyCode, room, internet, ...(web && { web }) };
  };
}
