import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** An IP address as it is logged: an IPv4 one without the prefix that a dual-stack socket adds. */
export function plainAddress(ip: string): string {
  return ip.replace(/^::ffff:(?=\d+\.)/i, '');
}

/** What limits count as one address. Anyone with an IPv6 address has a whole /64 of them. */
export function ipGroupOf(ip: string): string {
  const [address = ''] = plainAddress(ip).split('%');
  if (!isIPv6(address)) return address;
  const network = ipaddr.IPv6.parse(address).parts.slice(0, 4);
  return `${network.map((part) => part.toString(16)).join(':')}::/64`;
}
