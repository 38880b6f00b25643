import { BlockList, isIPv4 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import { isWildcard } from '../address/bind';

/** One of this computer's IPv4 addresses, and the neighbours that it has there. */
export interface Subnet {
  readonly address: string;
  contains(ip: string): boolean;
}

type Interfaces = NodeJS.Dict<
  Pick<NetworkInterfaceInfo, 'address' | 'cidr' | 'internal' | 'mac'>[]
>;

/** A tunnel has no hardware address, and whoever is at its far end is not nearby. */
const TUNNEL_MAC = '00:00:00:00:00:00';

export function subnetOf(address: string, prefix: number): Subnet {
  const range = new BlockList();
  range.addSubnet(address, prefix);
  return { address, contains: (ip) => isIPv4(ip) && !ip.startsWith('127.') && range.check(ip) };
}

/** Where to announce and look: everywhere that a host bound to `bind` can be reached. */
export function localSubnets(interfaces: Interfaces, bind?: string): Subnet[] {
  return Object.values(interfaces)
    .flatMap((addresses = []) => addresses)
    .filter(({ address, internal, mac }) => isIPv4(address) && !internal && mac !== TUNNEL_MAC)
    .filter(({ address }) => isWildcard(bind) || address === bind)
    .map(({ address, cidr }) => subnetOf(address, Number(cidr?.split('/')[1] ?? 32)));
}
