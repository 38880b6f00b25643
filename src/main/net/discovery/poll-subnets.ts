import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { openMdnsSocket, type MdnsSocket } from './mdns-socket';
import { localSubnets, type Subnet } from './subnet';

const ROUND_MS = 3000;

function subnetsNow(bind: string | undefined): Subnet[] {
  try {
    return localSubnets(networkInterfaces(), bind);
  } catch {
    // Some sandboxes refuse to list interfaces.
    return [];
  }
}

/**
 * Yields a station for each usable subnet, every few seconds until `signal` aborts, and then closes
 * them. So a network that is joined later, or a port that is freed, is picked up.
 */
export async function* pollSubnets(
  bind: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<MdnsSocket[]> {
  const stations = new Map<string, MdnsSocket>();
  try {
    while (!signal.aborted) {
      const subnets = subnetsNow(bind);
      for (const [address, socket] of stations) {
        if (subnets.some((subnet) => subnet.address === address)) continue;
        stations.delete(address);
        await socket.close();
      }
      for (const subnet of subnets) {
        const socket = stations.get(subnet.address) ?? (await openMdnsSocket(subnet));
        if (socket) stations.set(subnet.address, socket);
      }
      yield [...stations.values()];
      await sleep(ROUND_MS, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    await Promise.all(Array.from(stations.values(), (socket) => socket.close()));
  }
}
