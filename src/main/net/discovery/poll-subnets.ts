import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { openStation, type Station } from './mdns-socket';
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
export async function* rounds(
  bind: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<Station[]> {
  const stations = new Map<string, Station>();
  try {
    while (!signal.aborted) {
      const subnets = subnetsNow(bind);
      for (const [address, station] of stations) {
        if (subnets.some((subnet) => subnet.address === address)) continue;
        stations.delete(address);
        await station.close();
      }
      for (const subnet of subnets) {
        const station = stations.get(subnet.address) ?? (await openStation(subnet));
        if (station) stations.set(subnet.address, station);
      }
      yield [...stations.values()];
      await sleep(ROUND_MS, undefined, { signal }).catch(() => undefined);
    }
  } finally {
    await Promise.all(Array.from(stations.values(), (station) => station.close()));
  }
}
