import { BlockList, isIPv4 } from 'node:net';
import type { RouterFault } from '../../../machine/api/view';

function ranges(...cidrs: string[]): BlockList {
  const list = new BlockList();
  for (const [network = '', prefix] of cidrs.map((cidr) => cidr.split('/'))) {
    list.addSubnet(network, Number(prefix));
  }
  return list;
}

/** No address at all, the private ranges, and those that carriers number their customers from. */
const NOT_ITS_OWN = ranges(
  ...['0.0.0.0/8', '169.254.0.0/16'],
  ...['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16'],
  ...['100.64.0.0/10', '192.0.0.0/24'],
);
/** Loopback, multicast and above. */
const IMPOSSIBLE = ranges('127.0.0.0/8', '224.0.0.0/3');

/** Why nobody could reach a router at what it gives as its address, if they could not. */
export function whyNotPublic(host: string): RouterFault | undefined {
  // Some routers keep quiet about an address that they know to be private.
  if (host === '') return 'shared-address';
  if (!isIPv4(host) || IMPOSSIBLE.check(host)) return 'nonsense';
  return NOT_ITS_OWN.check(host) ? 'shared-address' : undefined;
}
