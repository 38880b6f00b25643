import type { Socket } from 'node:net';
import { LINGER_MS } from '../net/grpc/limits';
import { Porch } from '../net/grpc/pending-connections';
import { Caller, type Premises } from './client-connection';
import { FIXED_LIMITS, type ServerLimits } from './limits';
import type { Log } from './log';

/** Sockets that an address may have beyond twice its limit: enough to be told of that limit. */
const SPARE_SOCKETS = 8;
const CHECK_INTAKE_MS = 500;

function dropIdle(caller: Caller): void {
  if (!caller.admitted) caller.refused('idle');
  caller.hangUp();
}

/** Every connection to the server, by the address that it comes from. */
export class Callers implements Premises {
  readonly porch = new Porch(FIXED_LIMITS.idleConnections, FIXED_LIMITS.idleConnectionMs, dropIdle);
  private readonly byOrigin = new Map<string, Set<Caller>>();
  private arrivals = 0;
  private readonly rounds = setInterval(() => {
    for (const caller of this.all()) caller.checkIntake();
  }, CHECK_INTAKE_MS).unref();

  constructor(
    readonly limits: ServerLimits,
    readonly log: Log,
  ) {}

  get players(): number {
    return this.all().filter((caller) => caller.isPlaying).length;
  }

  arrive(socket: Socket): Caller {
    const caller = new Caller(socket, ++this.arrivals, this);
    const fellows = this.byOrigin.get(caller.origin) ?? new Set();
    this.byOrigin.set(caller.origin, fellows.add(caller));
    socket.on('close', () => {
      fellows.delete(caller);
      if (fellows.size === 0) this.byOrigin.delete(caller.origin);
    });
    if (fellows.size > 2 * this.limits.maxConnections + SPARE_SOCKETS) {
      caller.refused('too-many-connections');
      caller.hangUp();
    }
    return caller;
  }

  admittedFrom(origin: string): number {
    return [...(this.byOrigin.get(origin) ?? [])].filter(({ admitted }) => admitted).length;
  }

  /** Gives last frames a moment to go. */
  hangUp(): void {
    clearInterval(this.rounds);
    for (const caller of this.all()) caller.hangUp(LINGER_MS);
  }

  private all(): Caller[] {
    return [...this.byOrigin.values()].flatMap((callers) => [...callers]);
  }
}
