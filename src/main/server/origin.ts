import { isIPv6 } from 'node:net';

/** An IP address as it is logged: an IPv4 one without the prefix that a dual-stack socket adds. */
export function plainAddress(ip: string): string {
  return ip.replace(/^::ffff:(?=\d+\.)/i, '');
}

/** What limits count as one address. Anyone with an IPv6 address has a whole /64 of them. */
export function originOf(ip: string): string {
  const [address = ''] = plainAddress(ip).split('%');
  if (!isIPv6(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}
