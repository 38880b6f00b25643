import { networkInterfaces } from 'node:os';
import type { Hex } from '../../game/commitment';
import { sentence } from '../../game/sentence';
import type {
  InternetView,
  JoinInfo,
  LabelledAddress,
  RoomView,
  WebInviteView,
} from '../../machine/api/view';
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

/** Follows the addresses of a port on this computer, which change with its networks. */
export function currentAddresses(port: number, bind: string | undefined): () => LabelledAddress[] {
  let known: { at: number; addresses: LabelledAddress[] } | undefined;
  return () => {
    const at = performance.now();
    if (!known || at - known.at > ADDRESSES_FRESH_MS) {
      known = { at, addresses: reachableAddresses(networkInterfaces(), port, bind) };
    }
    return known.addresses;
  };
}

/** A room's link works whatever the status, which is that of this computer's own web port. */
function withRoomLink(web: WebInviteView | undefined, room?: RoomView): WebInviteView | undefined {
  if (!room?.link) return web;
  const links = [...labelled('server', room.link), ...(web?.links ?? [])];
  return { status: 'closed', ...web, links };
}

/** Makes the invitations to an open port, and to the room or the mapping that leads there. */
export function joinInfoFactory(
  port: number,
  bind: string | undefined,
  fingerprint: Hex,
): (room?: RoomView, internet?: InternetView, web?: WebInviteView) => JoinInfo {
  const safetyCode = safetyCodeOf(fingerprint);
  const direct = currentAddresses(port, bind);

  return (room, internet, web) => {
    const [best, ...others] = [
      ...labelled('server', room?.address),
      ...labelled('internet', internet?.address),
      ...direct().filter(({ address }) => address !== internet?.ipv6),
    ];
    // Most routers bar IPv6 from outside, so that address comes first only if it is the only one.
    const addresses = [
      ...(best ? [best] : []),
      ...labelled('internet-ipv6', internet?.ipv6),
      ...others,
    ];
    const invite = formatInvite(addresses[0]?.address ?? '', fingerprint);
    return { addresses, port, invite, safetyCode, room, internet, web: withRoomLink(web, room) };
  };
}
