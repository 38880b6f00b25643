import { sleep } from '../timing';
import type { Lan } from './lan';
import { openMdnsSocket, type MdnsSocket } from './mdns-socket';

export const ROUND_MS = 3000;

/**
 * Yields a socket for each usable subnet, every few seconds until `signal` aborts, and then closes
 * them. So a network that is joined later, or a port that is freed, is picked up.
 */
export async function* pollSubnets(lan: Lan, signal: AbortSignal): AsyncGenerator<MdnsSocket[]> {
  const sockets = new Map<string, MdnsSocket>();
  try {
    while (!signal.aborted) {
      const subnets = lan.subnets();
      for (const [address, socket] of sockets) {
        if (subnets.some((subnet) => subnet.address === address)) continue;
        sockets.delete(address);
        await socket.close();
      }
      for (const subnet of subnets) {
        const socket = sockets.get(subnet.address) ?? (await openMdnsSocket(lan, subnet));
        if (socket) sockets.set(subnet.address, socket);
      }
      yield [...sockets.values()];
      await sleep(lan.clock, ROUND_MS, signal);
    }
  } finally {
    await Promise.all(Array.from(sockets.values(), (socket) => socket.close()));
  }
}
