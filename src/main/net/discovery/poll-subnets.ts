import { sleep } from '../timing';
import type { Lan } from './lan';
import { openMdnsSocket, type MdnsSocket } from './mdns-socket';

export const ROUND_MS = 3000;

/** What uses one subnet's socket, and closes it in the end. */
interface SocketUser {
  close(): Promise<void>;
}

/**
 * Keeps a user on each usable subnet until `signal` aborts, and yields them every few seconds. So a
 * network that is joined later, or a port that is freed, is picked up. A round sends nothing.
 */
export async function* pollSubnets<User extends SocketUser>(
  lan: Lan,
  signal: AbortSignal,
  start: (socket: MdnsSocket) => User,
): AsyncGenerator<User[]> {
  const users = new Map<string, User>();
  try {
    while (!signal.aborted) {
      const subnets = lan.subnets();
      for (const [address, user] of users) {
        if (subnets.some((subnet) => subnet.address === address)) continue;
        users.delete(address);
        await user.close();
      }
      for (const subnet of subnets) {
        if (users.has(subnet.address)) continue;
        const socket = await openMdnsSocket(lan, subnet);
        if (socket) users.set(subnet.address, start(socket));
      }
      yield [...users.values()];
      await sleep(lan.clock, ROUND_MS, signal);
    }
  } finally {
    await Promise.all(Array.from(users.values(), (user) => user.close()));
  }
}
