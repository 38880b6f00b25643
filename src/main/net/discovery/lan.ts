import { createSocket, type Socket } from 'node:dgram';
import { networkInterfaces } from 'node:os';
import type { Random } from '../../../game/random';
import type { Clock } from '../../../machine/runtime/environment';
import { DEFAULT_TIMING } from '../timing';
import { localSubnets, type Subnet } from './subnet';

/** All that discovery takes from the computer that it runs on. */
export interface Lan {
  readonly clock: Clock;
  readonly random: Random;
  readonly platform: NodeJS.Platform;
  /** The subnets to use, as they are now. */
  subnets(): Subnet[];
  /** An IPv4 socket that may share its port with other programs. */
  createSocket(): Socket;
}

export function systemLan(bind: string | undefined): Lan {
  return {
    clock: DEFAULT_TIMING.clock,
    random: Math.random,
    platform: process.platform,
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

/** The 20 to 120 ms that keep computers which saw the same event from all sending at once. */
export function scatterMs(lan: Lan): number {
  return 20 + 100 * lan.random();
}
