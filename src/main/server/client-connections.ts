import type { Socket } from 'node:net';
import { PendingConnections } from '../net/grpc/pending-connections';
import type { Timing } from '../net/timing';
import { ClientConnection, type ServerContext } from './client-connection';
import { FIXED_LIMITS, type ServerLimits } from './limits';
import type { Log } from './log';

/** Sockets that an address may have beyond twice its limit: enough to be told of that limit. */
const SPARE_SOCKETS = 8;

function dropIdle(client: ClientConnection): void {
  if (!client.admitted) client.refused('idle');
  client.hangUp();
}

/** Every connection to the server, by the address that it comes from. */
export class ClientConnections implements ServerContext {
  readonly idle: PendingConnections<ClientConnection>;
  private readonly byOrigin = new Map<string, Set<ClientConnection>>();
  private arrivals = 0;
  private nextCheck: unknown;

  constructor(
    readonly limits: ServerLimits,
    readonly timing: Timing,
    readonly log: Log,
  ) {
    const { idleConnections, idleConnectionMs } = FIXED_LIMITS;
    this.idle = new PendingConnections(timing.clock, idleConnections, idleConnectionMs, dropIdle);
    this.checkIntake();
  }

  get players(): number {
    return this.all().filter((client) => client.isPlaying).length;
  }

  /** Behind a proxy, a client's `address` is not its socket's. */
  arrive(socket: Socket, address = socket.remoteAddress ?? 'unknown'): ClientConnection {
    const client = new ClientConnection(socket, address, ++this.arrivals, this);
    const fellows = this.byOrigin.get(client.origin) ?? new Set();
    this.byOrigin.set(client.origin, fellows.add(client));
    socket.on('close', () => {
      fellows.delete(client);
      if (fellows.size === 0) this.byOrigin.delete(client.origin);
    });
    if (fellows.size > 2 * this.limits.maxConnections + SPARE_SOCKETS) {
      client.refused('too-many-connections');
      client.hangUp();
    }
    return client;
  }

  admittedFrom(origin: string): number {
    return [...(this.byOrigin.get(origin) ?? [])].filter(({ admitted }) => admitted).length;
  }

  /** Gives last frames a moment to go. */
  hangUp(): void {
    this.timing.clock.clearTimeout(this.nextCheck);
    for (const client of this.all()) client.hangUpSoon();
  }

  private readonly checkIntake = (): void => {
    for (const client of this.all()) client.checkIntake();
    this.nextCheck = this.timing.clock.setTimeout(this.checkIntake, FIXED_LIMITS.checkIntakeMs);
  };

  private all(): ClientConnection[] {
    return [...this.byOrigin.values()].flatMap((clients) => [...clients]);
  }
}
