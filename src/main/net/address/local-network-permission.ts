import { BlockList, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { errorCode } from '../../system/errors';

/** Since version 15, this is how macOS refuses an app that lacks its Local Network permission. */
export function mayBeDenied(error: unknown, platform: NodeJS.Platform): boolean {
  return platform === 'darwin' && errorCode(error) === 'EHOSTUNREACH';
}

const familyOf = (ip: string): 'ipv4' | 'ipv6' => (isIPv6(ip) ? 'ipv6' : 'ipv4');

/**
 * Whether that permission may be why a connection failed. It covers only the addresses that are
 * reached without a router. A neighbour that is switched off can give the same error.
 */
export function mayBeDeniedConnection(
  error: unknown,
  platform = process.platform,
  interfaces = networkInterfaces,
): boolean {
  if (!mayBeDenied(error, platform)) return false;
  const neighbours = new BlockList();
  for (const { address, cidr } of Object.values(interfaces()).flatMap((list) => list ?? [])) {
    if (cidr) neighbours.addSubnet(address, Number(cidr.split('/')[1]), familyOf(address));
  }
  const { address = '' } = error as { address?: string };
  return neighbours.check(address, familyOf(address));
}
