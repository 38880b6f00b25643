import { createSocket, type RemoteInfo } from 'node:dgram';
import { EventEmitter, once } from 'node:events';
import { Server } from 'bonjour-service/dist/lib/mdns-server';
import type { ServiceRecord } from 'bonjour-service/dist/lib/service';
import type { Subnet } from './subnet';

const GROUP = '224.0.0.251';
const PORT = 5353;
const MAX_PACKET_BYTES = 9000;
/** The responder answers every question, and one packet can ask hundreds. */
const MAX_ANSWERS_PER_SECOND = 10;

type Sent = (error?: Error | null) => void;

/** The part of multicast-dns that is used here; bonjour-service gives it no type. */
interface Mdns {
  on(event: 'response', listener: (packet: unknown, from: RemoteInfo) => void): void;
  query(name: string, type: 'PTR', sent: Sent): void;
  respond(records: ServiceRecord[], sent: Sent): void;
}

function rationed(mdns: Mdns): Pick<Mdns, 'respond'> {
  let second = { start: 0, answers: 0 };
  return {
    respond(records, sent) {
      const now = performance.now();
      if (now - second.start >= 1000) second = { start: now, answers: 0 };
      if (++second.answers <= MAX_ANSWERS_PER_SECOND) mdns.respond(records, sent);
    },
  };
}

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

/**
 * Resolves to nothing where the port or the group cannot be had.
 *
 * Of bonjour-service this takes the responder alone, on a socket of our own. Its publisher would
 * announce the computer's name and every address, on one interface, and its browser keeps all that
 * it ever hears. Its own socket would throw when the port is taken.
 */
export async function openMdnsSocket(subnet: Subnet): Promise<MdnsSocket | undefined> {
  const socket = createSocket({ type: 'udp4', reuseAddr: true }).on('error', () => undefined);
  try {
    await once(socket.bind(PORT), 'listening');
    socket.addMembership(GROUP, subnet.address);
    socket.setMulticastInterface(subnet.address);
    socket.setMulticastTTL(255);
  } catch {
    socket.close();
    return undefined;
  }

  let open = true;
  const gate = Object.assign(new EventEmitter(), {
    send(packet: Buffer, _at: number, _size: number, _port: number, _to: string, sent: Sent) {
      if (open) socket.send(packet, PORT, GROUP, sent);
      else sent(new Error('The station is closed'));
    },
  });
  socket.on('message', (packet, from) => {
    // The system hands a socket every interface's packets, and unicast ones from anywhere.
    if (subnet.contains(from.address) && packet.length <= MAX_PACKET_BYTES)
      gate.emit('message', packet, from);
  });

  const options = { port: PORT, socket: gate, bind: false };
  const server = new Server(options, () => undefined);
  const mdns = server.mdns as Mdns;
  server.mdns = rationed(mdns);
  let published: ServiceRecord[] = [];

  const sending = (send: (sent: Sent) => void): Promise<boolean> =>
    new Promise((resolve) => {
      send((error) => {
        resolve(!error);
      });
    });
  const tell = (records: ServiceRecord[]): Promise<boolean> =>
    sending((sent) => {
      mdns.respond(records, sent);
    });

  return {
    subnet,
    ask: (service) =>
      sending((sent) => {
        mdns.query(service, 'PTR', sent);
      }),
    onAnswer(listener) {
      mdns.on('response', (packet, { address, port }) => {
        if (port === PORT) listener(packet, address);
      });
    },
    publish(records) {
      server.unregister(published);
      server.register((published = records));
      return tell(records);
    },
    async close() {
      socket.removeAllListeners('message');
      if (published.length > 0) await tell(published.map((record) => ({ ...record, ttl: 0 })));
      open = false;
      await once(socket.close(), 'close');
    },
  };
}
