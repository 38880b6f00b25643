import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { LOOPBACK } from '../../src/main/net/address/bind';

/** What a stall does to the connections that it meets: holds their bytes back, or loses them for good. */
export type Stall = 'held' | 'lost';

/** A path to a port on this computer, which takes its time and can stall. */
export class NetworkPath {
  /** How many connections have been made through it. */
  connections = 0;
  private readonly server = createServer({ noDelay: true }, (near) => {
    this.carry(near);
  });
  private readonly sockets = new Set<Socket>();
  private readonly lost = new WeakSet<Socket>();
  private stalled: { how: Stall; deliveries: (() => void)[] } | undefined;

  private constructor(
    private readonly target: number,
    private readonly roundTripMs: number,
  ) {}

  static async to(target: number, roundTripMs = 0): Promise<NetworkPath> {
    const path = new NetworkPath(target, roundTripMs);
    await once(path.server.listen(0, LOOPBACK), 'listening');
    return path;
  }

  get address(): string {
    return `${LOOPBACK}:${String((this.server.address() as AddressInfo).port)}`;
  }

  stall(how: Stall): void {
    this.stalled = { how, deliveries: [] };
    if (how === 'lost') for (const socket of this.sockets) this.lost.add(socket);
  }

  resume(): void {
    const deliveries = this.stalled?.deliveries ?? [];
    this.stalled = undefined;
    for (const deliver of deliveries) deliver();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private carry(near: Socket): void {
    this.connections++;
    const far = connect({ host: LOOPBACK, port: this.target, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from);
      if (this.stalled?.how === 'lost') this.lost.add(from);
      const send = (deliver: () => void): void => {
        if (this.lost.has(from)) return;
        setTimeout(() => {
          if (this.stalled) this.stalled.deliveries.push(deliver);
          else deliver();
        }, this.roundTripMs / 2);
      };
      from.on('error', () => undefined);
      from.on('data', (bytes) => {
        send(() => to.write(bytes));
      });
      from.on('close', () => {
        send(() => to.end());
      });
    }
  }
}
