import { networkInterfaces } from 'node:os';
import { pmpNat, type Gateway as PmpGateway } from '@achingbrain/nat-port-mapper';
import { gateway4async } from 'default-gateway';
import { z } from 'zod';
import { localSubnets } from '../discovery/subnet';
import { RESEND_MS, type Reply, type RouterClient } from './messages';

/** RFC 6886's result code from a router that has no address on the internet. */
const NETWORK_FAILURE = 3;

const refusalSchema = z.object({ code: z.number() });

/** The library sends a request once, and then no other until that is answered. */
async function untilAnswered<Value>(
  location: string,
  ask: (router: PmpGateway, signal: AbortSignal) => Promise<Value>,
): Promise<Reply<Value>> {
  for (;;) {
    const router = pmpNat(location, { autoRefresh: false });
    const signal = AbortSignal.timeout(RESEND_MS);
    try {
      return { ok: true, value: await ask(router, signal) };
    } catch (error) {
      if (signal.aborted) continue;
      const { code } = refusalSchema.parse(error);
      return { ok: false, fault: code === NETWORK_FAILURE ? 'shared-address' : 'refused' };
    } finally {
      await router.stop();
    }
  }
}

export const client: RouterClient = {
  async find(bind) {
    const { gateway: location } = await gateway4async().catch(() => ({ gateway: '' }));
    const subnet = localSubnets(networkInterfaces(), bind).find((near) => near.contains(location));
    if (!subnet) return { ok: false, fault: 'no-router' };
    return untilAnswered(location, async (router, signal) => ({
      protocol: 'nat-pmp',
      location,
      localHost: subnet.address,
      publicHost: await router.externalIp({ signal }),
    }));
  },

  map: ({ gateway, localPort, publicPort: externalPort }, leaseSeconds) =>
    untilAnswered(gateway.location, async (router, signal) => {
      // The library documents milliseconds, but for NAT-PMP it sends the number as seconds.
      const options = { externalPort, ttl: leaseSeconds, signal };
      return (await router.map(localPort, gateway.localHost, options)).externalPort;
    }),

  unmap: ({ gateway, localPort }) =>
    untilAnswered(gateway.location, (router, signal) => router.unmap(localPort, { signal })),
};
