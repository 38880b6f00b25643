import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { decode } from 'dns-packet';
import { vi } from 'vitest';
import { seededRandom } from '../../src/game/random';
import { subnetOf } from '../../src/main/net/discovery/subnet';
import { SimulatedClock } from '../simulation/clock';

const [GROUP, PORT] = ['224.0.0.251', 5353];
const PREFIX = 24;

/** Stands in for a `dgram` socket. */
class SimulatedSocket extends EventEmitter {
  /** The addresses of the interfaces on which it has joined the group, and on which it sends. */
  joinedOn?: string;
  private sendsOn?: string;

  constructor(
    private readonly lan: SimulatedLan,
    private readonly computer: { isCutOff: boolean; sendError?: string },
  ) {
    super();
    lan.sockets.add(this);
  }

  bind() {
    queueMicrotask(() => {
      if (this.lan.isPortTaken) this.emit('error', new Error('bind EADDRINUSE'));
      else this.emit('listening');
    });
    return this;
  }

  addMembership(group: string, address: string) {
    if (group === GROUP) this.joinedOn = address;
  }

  setMulticastInterface(address: string) {
    this.sendsOn = address;
  }

  setMulticastTTL() {}

  send(packet: Buffer, _offset: number, _length: number, port: number, to: string, sent) {
    const { isCutOff, sendError: code } = this.computer;
    if (code) return queueMicrotask(() => sent(Object.assign(new Error(code), { code })));
    if (to !== GROUP) this.lan.unicasts.push({ to: `${to}:${port}`, ...decode(packet) });
    else if (port === PORT && !isCutOff) this.lan.send(this.sendsOn, packet);
    queueMicrotask(() => sent(null));
  }

  close(closed = () => {}) {
    this.lan.sockets.delete(this);
    queueMicrotask(closed);
  }
}

/** Multicast in memory and on a simulated clock. Each /24 is a network of its own. */
export class SimulatedLan {
  readonly clock = new SimulatedClock();
  /** Those that are open, on every computer. */
  readonly sockets = new Set<SimulatedSocket>();
  isPortTaken = false;
  /** What was sent to one address, decoded. */
  readonly unicasts: object[] = [];
  private readonly sent: { from: string; at: number; packet: Buffer }[] = [];
  private readonly began = this.clock.now();
  private readonly random = seededRandom(1);

  /**
   * What discovery runs on. While it `isCutOff`, what it sends is lost without an error;
   * with a `sendError`, it is refused with that code.
   */
  computer(...addresses: string[]) {
    const computer = {
      addresses,
      isCutOff: false,
      sendError: undefined as string | undefined,
      platform: 'linux',
      clock: this.clock,
      random: this.random,
      subnets: () => computer.addresses.map((address) => subnetOf(address, PREFIX)),
      createSocket: () => new SimulatedSocket(this, computer),
    };
    return computer;
  }

  /** Multicasts a packet on the subnet of `from`. */
  send(from: string, packet: Buffer) {
    this.sent.push({ from, at: this.clock.now() - this.began, packet });
    this.deliver(subnetOf(from, PREFIX).contains, { address: from, port: PORT }, packet);
  }

  /** Unicasts a packet, which can come from anywhere. */
  sendTo(to: string, from: { address: string; port: number }, packet: Buffer) {
    this.deliver((address) => address === to, from, packet);
  }

  /** The packets that an address has multicast, as Latin-1 text. */
  sentBy(address: string): string[] {
    return this.sent
      .filter(({ from }) => from === address)
      .map(({ packet }) => packet.toString('latin1'));
  }

  /** The same, decoded, each with the milliseconds since the network began. */
  packetsFrom(address: string) {
    return this.sent
      .filter(({ from }) => from === address)
      .map(({ at, packet }) => ({ at, ...decode(packet) }));
  }

  /** After each timer, whatever it set off runs to its end. */
  async run(durationMs: number) {
    await vi.dynamicImportSettled();
    const end = this.clock.now() + durationMs;
    for (let isOver = false; !isOver;) {
      await setImmediate();
      let looks = 0;
      isOver = !this.clock.runUntil(() => looks++ > 0, end - this.clock.now());
    }
  }

  private deliver(reaches: (address: string) => boolean, from: object, packet: Buffer) {
    for (const socket of this.sockets) {
      if (reaches(socket.joinedOn)) queueMicrotask(() => socket.emit('message', packet, from));
    }
  }
}
