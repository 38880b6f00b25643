import { randomInt } from 'node:crypto';
import { networkInterfaces } from 'node:os';
import { Device, Ssdp } from 'nat-upnp-rejetto';
import { z } from 'zod';
import { localSubnets } from '../discovery/subnet';
import { RESEND_MS, type Gateway, type Mapping, type RouterClient } from './messages';

/** A router of the second version answers to the first's name too. */
const GATEWAY_DEVICE = 'urn:schemas-upnp-org:device:InternetGatewayDevice:1';
/** The errors that another public port may not get: not allowed, taken, must match, and in use. */
const ABOUT_THE_PORT = [606, 718, 724, 729];
const SPARE_PORTS = 3;

const refusalSchema = z.object({ errorCode: z.number() });
const addressSchema = z.object({
  GetExternalIPAddressResponse: z.object({ NewExternalIPAddress: z.string() }),
});

/** A description may name any URL for its controls. Only those on the router itself are called. */
class Router extends Device {
  override async getService(types: string[]): ReturnType<Device['getService']> {
    const service = await super.getService(types);
    if (new URL(service.controlURL).hostname === new URL(this.description).hostname) return service;
    throw new Error('The controls are not on the router');
  }

  /** Gives the router's answer, or the number of the error that it refuses with. */
  async call(action: string, args: Record<string, string | number>): Promise<object | number> {
    try {
      return await this.run(action, Object.entries(args));
    } catch (error) {
      const refusal = refusalSchema.safeParse(error);
      if (refusal.success) return refusal.data.errorCode;
      throw error;
    }
  }
}

/**
 * The library searches on every interface, whatever `bind` is. This resolves with the first router to
 * answer whose description is on one of our own subnets.
 */
function search(bind: string | undefined): Promise<Pick<Gateway, 'location' | 'localHost'>> {
  const subnets = localSubnets(networkInterfaces(), bind);
  const ssdp = new Ssdp();
  setInterval(() => ssdp.search(GATEWAY_DEVICE), RESEND_MS);
  return new Promise((resolve) => {
    ssdp.search(GATEWAY_DEVICE).on('device', ({ location = '' }) => {
      const host = /^http:\/\/([\d.]+)(:\d+)?\//.exec(location)?.[1] ?? '';
      const subnet = subnets.find((near) => near.contains(host));
      if (subnet) resolve({ location, localHost: subnet.address });
    });
  });
}

const entryFor = (port: number) => ({
  NewRemoteHost: '',
  NewExternalPort: port,
  NewProtocol: 'TCP',
});

function portsToTry({ publicPort, localPort }: Mapping): Set<number> {
  const spares = Array.from({ length: SPARE_PORTS }, () => randomInt(49_152, 65_536));
  return new Set([publicPort, localPort, ...spares]);
}

export const client: RouterClient = {
  async find(bind) {
    const found = await search(bind);
    const answer = await new Router(found.location).call('GetExternalIPAddress', {});
    if (typeof answer === 'number') return { ok: false, fault: 'refused' };
    const publicHost =
      addressSchema.parse(answer).GetExternalIPAddressResponse.NewExternalIPAddress;
    return { ok: true, value: { protocol: 'upnp', ...found, publicHost } };
  },

  async map(mapping, leaseSeconds) {
    const { gateway, localPort } = mapping;
    for (const port of portsToTry(mapping)) {
      const answer = await new Router(gateway.location).call('AddPortMapping', {
        ...entryFor(port),
        NewInternalPort: localPort,
        NewInternalClient: gateway.localHost,
        NewEnabled: 1,
        NewPortMappingDescription: 'Battleship',
        NewLeaseDuration: leaseSeconds,
      });
      if (typeof answer !== 'number') return { ok: true, value: port };
      if (!ABOUT_THE_PORT.includes(answer)) break;
    }
    return { ok: false, fault: 'refused' };
  },

  async unmap({ gateway, publicPort }) {
    const value = await new Router(gateway.location).call(
      'DeletePortMapping',
      entryFor(publicPort),
    );
    return { ok: true, value };
  },
};
