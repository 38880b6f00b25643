import type { RemoteInfo, Socket } from 'node:dgram';
import { once } from 'node:events';
import type { Packet } from 'dns-packet';
import multicastDns from 'multicast-dns';
import { TokenBucket } from '../../../machine/runtime/token-bucket';
import { answerTo, type ServiceRecord } from './dns-records';
import type { Lan } from './lan';
import type { Subnet } from './subnet';

const GROUP = '224.0.0.251';
const PORT = 5353;
/** The most that mDNS allows. */
export const MAX_PACKET_BYTES = 9000;
/** So that a flood of questions cannot make this computer flood the network in turn. */
export const MAX_ANSWERS_PER_SECOND = 10;

/** Multicast DNS on one subnet. Each promise says whether its packet left this computer. */
export interface MdnsSocket {
  readonly subnet: Subnet;
  ask(service: string): Promise<boolean>;
  onAnswer(listener: (packet: unknown, source: string) => void): void;
  /** Announces these records, and answers with them in place of any earlier ones. */
  publish(records: ServiceRecord[]): Promise<boolean>;
  /** Says goodbye for whatever was published. */
  close(): Promise<void>;
}

/** multicast-dns would do this itself, but would go on as if all were well where it cannot join. */
async function joinGroup(socket: Socket, subnet: Subnet): Promise<boolean> {
  try {
    await once(socket.bind(PORT), 'listening');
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

function hasLeft(send: (sent: (error: Error | null) => void) => void): Promise<boolean> {
  return new Promise((resolve) => {
    send((error) => {
      resolve(!error);
    });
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

  const respond = ({ answers = [], additionals }: Packet): Promise<boolean> =>
    hasLeft((sent) => {
      mdns.respond({ answers, additionals }, sent);
    });

  let published: ServiceRecord[] = [];
  const allowance = new TokenBucket(MAX_ANSWERS_PER_SECOND, MAX_ANSWERS_PER_SECOND, lan.clock);
  mdns.on('query', ({ questions }) => {
    const answer = answerTo(questions, published);
    if (answer && allowance.take()) void respond(answer);
  });

  return {
    subnet,
    ask: (service) =>
      hasLeft((sent) => {
        mdns.query(service, 'PTR', sent);
      }),
    onAnswer(listener) {
      mdns.on('response', (packet, { address, port }) => {
        if (port === PORT) listener(packet, address);
      });
    },
    publish(records) {
      published = records;
      return respond({ answers: records });
    },
    async close() {
      socket.removeAllListeners('message');
      const goodbye = published.map((record) => ({ ...record, ttl: 0 }));
      if (goodbye.length > 0) await respond({ answers: goodbye });
      await new Promise<void>((resolve) => {
        mdns.destroy(resolve);
      });
    },
  };
}
