import { createSocket, type Socket } from 'node:dgram';
import { networkInterfaces } from 'node:os';
import type { Clock } from '../../../machine/runtime/environment';
import { DEFAULT_TIMING } from '../timing';
import { localSubnets, type Subnet } from './subnet';

/** All that discovery takes from the computer that it runs on. */
export interface Lan {
  readonly clock: Clock;
  /** The subnets to use, as they are now. */
  subnets(): Subnet[];
  /** An IPv4 socket that may share its port with other programs. */
  createSocket(): Socket;
}

export function systemLan(bind: string | undefined): Lan {
  return {
    clock: DEFAULT_TIMING.clock,
    subnets() {
      try {
        return localSubnets(networkInterfaces(), bind);
      } catch {
        // Some sandboxes refuse to list interfaces.
        return [];
      }
    },
    createSocket: () => createSocket({ type: 'udp4', reuseAddr: true }),
  };
}
