import { networkInterfaces } from 'node:os';
import type { Hex } from '../../game/commitment';
import { sentence } from '../../game/sentence';
import type { JoinInfo, LabelledAddress, RoomView } from '../../machine/api/view';
import { formatInvite } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { reachableAddresses } from '../net/address/local-addresses';

/** Asking the system for its interfaces is slow, and a View is made for every change. */
const ADDRESSES_FRESH_MS = 2000;

/** Makes the invitations to an open port, and to a room that leads there. */
export function joinInfoFactory(
  port: number,
  bind: string | undefined,
  fingerprint: Hex,
): (room?: RoomView) => JoinInfo {
  const safetyCode = safetyCodeOf(fingerprint);
  let direct: { at: number; addresses: LabelledAddress[] } | undefined;

  return (room) => {
    const at = performance.now();
    if (!direct || at - direct.at > ADDRESSES_FRESH_MS) {
      direct = { at, addresses: reachableAddresses(networkInterfaces(), port, bind) };
    }
    const label = sentence('address-label.server');
    const relayed = room?.address ? [{ label, address: room.address }] : [];
    const addresses = [...relayed, ...direct.addresses];
    const invite = formatInvite(addresses[0]?.address ?? '', fingerprint);
    return { addresses, port, invite, safetyCode, room };
  };
}
