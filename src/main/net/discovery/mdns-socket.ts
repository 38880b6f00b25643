import type { RemoteInfo, Socket } from 'node:dgram';
import { once } from 'node:events';
import multicastDns from 'multicast-dns';
import { mayBeDenied } from '../address/local-network-permission';
import type { Lan } from './lan';
import type { Subnet } from './subnet';

const GROUP = '224.0.0.251';
export const MDNS_PORT = 5353;
/** The most that mDNS allows. */
export const MAX_PACKET_BYTES = 9000;

/** Whether a packet left this computer. `denied` is macOS's Local Network permission. */
export type Delivery = 'sent' | 'denied' | 'unavailable';

/** The best that any subnet does, which is what the player is told. */
export function bestOf(deliveries: readonly (Delivery | undefined)[]): Delivery | undefined {
  if (deliveries.includes('sent')) return 'sent';
  if (deliveries.includes(undefined)) return undefined;
  return deliveries.includes('denied') ? 'denied' : 'unavailable';
}

/** Multicast DNS packets on one subnet. When to send them is up to a Querier or a Responder. */
export interface MdnsSocket {
  readonly subnet: Subnet;
  ask(query: multicastDns.QueryOutgoingPacket): Promise<Delivery>;
  /** To the whole subnet, unless it is given one address. */
  respond(response: multicastDns.ResponseOutgoingPacket, to?: RemoteInfo): Promise<Delivery>;
  onQuery(listener: (query: multicastDns.QueryPacket, from: RemoteInfo) => void): void;
  onResponse(listener: (response: multicastDns.ResponsePacket, source: string) => void): void;
  close(): Promise<void>;
}

/** multicast-dns would do this itself, but would go on as if all were well where it cannot join. */
async function joinGroup(socket: Socket, subnet: Subnet): Promise<boolean> {
  try {
    await once(socket.bind(MDNS_PORT), 'listening');
    socket.addMembership(GROUP, subnet.address);
    socket.setMulticastInterface(subnet.address);
    socket.setMulticastTTL(255);
    return true;
  } catch {
    return false;
  }
}

/**
 * The system hands a socket every interface's packets, and unicast ones of up to 64 KiB from
 * anywhere. This keeps them from the socket's listeners, so that no time goes on decoding them.
 */
function hearOnlyNeighbours(socket: Socket, subnet: Subnet): void {
  const listeners = socket.listeners('message') as ((packet: Buffer, from: RemoteInfo) => void)[];
  socket.removeAllListeners('message').on('message', (packet, from) => {
    if (!subnet.contains(from.address) || packet.length > MAX_PACKET_BYTES) return;
    for (const listener of listeners) listener(packet, from);
  });
}

/** Resolves to nothing where the port or the group cannot be had. */
export async function openMdnsSocket(lan: Lan, subnet: Subnet): Promise<MdnsSocket | undefined> {
  // A failure that matters shows as a bind or a send that fails.
  const ignore = (): void => undefined;
  const socket = lan.createSocket().on('error', ignore);
  if (!(await joinGroup(socket, subnet))) {
    socket.close();
    return undefined;
  }
  const mdns = multicastDns({ socket, bind: false }).on('error', ignore);
  hearOnlyNeighbours(socket, subnet);

  const deliver = (send: (sent: (error: Error | null) => void) => void): Promise<Delivery> =>
    new Promise((resolve) => {
      send((error) => {
        if (error) resolve(mayBeDenied(error, lan.platform) ? 'denied' : 'unavailable');
        else resolve('sent');
      });
    });

  return {
    subnet,
    ask: (query) =>
      deliver((sent) => {
        mdns.query(query, sent);
      }),
    respond: (response, to) =>
      deliver((sent) => {
        mdns.respond(response, to, sent);
      }),
    onQuery(listener) {
      mdns.on('query', listener);
    },
    onResponse(listener) {
      mdns.on('response', (response, { address, port }) => {
        if (port === MDNS_PORT) listener(response, address);
      });
    },
    close() {
      socket.removeAllListeners('message');
      return new Promise((resolve) => {
        mdns.destroy(resolve);
      });
    },
  };
}
