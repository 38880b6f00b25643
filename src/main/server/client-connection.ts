import type { Socket } from 'node:net';
import { TokenBucket } from '../../machine/runtime/token-bucket';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { PendingConnections } from '../net/grpc/pending-connections';
import type { ClientGate } from '../net/relay/service';
import type { Timing } from '../net/timing';
import { FIXED_LIMITS, type ServerLimits } from './limits';
import type { Log, LogEntry } from './log';
import { ipGroupOf, plainAddress } from './ip-group';

type Reason = Extract<LogEntry, { event: 'refused' }>['reason'];

/** What all connections share. */
export interface ServerContext {
  readonly limits: ServerLimits;
  readonly timing: Timing;
  readonly log: Log;
  /** Holds the connections that are in no room. */
  readonly idle: PendingConnections<ClientConnection>;
  /** The connections from one address that have been let make a call. */
  admittedFrom(origin: string): number;
}

/** One connection to the server: what it may do, and how fast. */
export class ClientConnection implements ClientGate {
  readonly origin: string;
  /** It has made a call. One that has not may only be reading the certificate, as released players do. */
  admitted = false;

  private readonly logged: Pick<LogEntry, 'connection' | 'from'>;
  private readonly since: number;
  private readonly reasons = new Set<Reason>();
  private readonly requests: TokenBucket;
  private readonly frames: TokenBucket;
  private readonly bytes: TokenBucket;
  private readonly intake: TokenBucket;
  private bytesRead = 0;
  private engagements = 0;

  constructor(
    private readonly socket: Socket,
    address: string,
    connection: number,
    private readonly context: ServerContext,
  ) {
    const from = plainAddress(address);
    const { maxFrameRate, maxByteRate } = context.limits;
    const { clock } = context.timing;
    this.since = clock.now();
    this.requests = new TokenBucket(
      FIXED_LIMITS.requestsPerSecond,
      FIXED_LIMITS.burstRequests,
      clock,
    );
    this.origin = ipGroupOf(from);
    this.logged = { connection, from };
    this.frames = new TokenBucket(maxFrameRate, maxFrameRate * FIXED_LIMITS.burstSeconds, clock);
    this.bytes = new TokenBucket(maxByteRate, maxByteRate * FIXED_LIMITS.burstSeconds, clock);
    const most = 2 * maxByteRate + FIXED_LIMITS.spareBytesPerSecond;
    this.intake = new TokenBucket(
      most,
      most * FIXED_LIMITS.burstSeconds + FIXED_LIMITS.spareBytes,
      clock,
    );
    this.wait();
    socket.on('close', () => {
      context.idle.leave(this);
      const seconds = Math.round((clock.now() - this.since) / 1000);
      if (this.admitted) context.log({ event: 'left', ...this.logged, seconds });
    });
  }

  /** It holds a room, or is a guest in one. */
  get isPlaying(): boolean {
    return this.engagements > 0;
  }

  refusalReason(cost?: number): ServerRefusal | undefined {
    const { limits, log } = this.context;
    if (this.isTooFast(cost)) return 'too-fast';
    if (!this.admitted) {
      if (this.context.admittedFrom(this.origin) >= limits.maxConnections) {
        return 'too-many-connections';
      }
      this.admitted = true;
      log({ event: 'connected', ...this.logged });
    }
    this.wait();
    return undefined;
  }

  isTooFast(cost?: number): boolean {
    return !this.requests.take(cost);
  }

  /** Hangs up on a flood that no meter sees, such as one on a call that has ended. */
  checkIntake(): void {
    const fresh = this.socket.bytesRead - this.bytesRead;
    this.bytesRead += fresh;
    if (this.intake.take(fresh)) return;
    this.refused('too-fast');
    this.hangUp();
  }

  /** For a frame of data: how many milliseconds it has to wait. */
  throttleMs(bytes: number): number {
    return Math.max(this.frames.spend(1), this.bytes.spend(bytes));
  }

  /** A guest whose host is away is refused again and again, so each reason is logged once. */
  refused(reason: Reason): void {
    if (this.reasons.has(reason)) return;
    this.reasons.add(reason);
    this.context.log({ event: 'refused', ...this.logged, reason });
    const isUnwelcome = reason === 'too-many-connections' && !this.admitted;
    if (isUnwelcome || reason === 'too-fast') this.hangUpSoon();
  }

  /** Keeps the connection from being dropped as idle, until `over`. */
  keepAliveUntil(over: Promise<unknown>): void {
    this.engagements++;
    this.context.idle.leave(this);
    void over.then(() => {
      this.engagements--;
      this.wait();
    });
  }

  hangUp(): void {
    this.socket.destroy();
  }

  /** Gives its last frames a moment to go. */
  hangUpSoon(): void {
    const { clock, lingerMs } = this.context.timing;
    clock.setTimeout(() => this.socket.destroy(), lingerMs);
  }

  /** Starts afresh the time for which it may be in no room. */
  wait(patienceMs?: number): void {
    if (this.isPlaying || this.socket.destroyed) return;
    this.context.idle.enter(this, this.origin, patienceMs);
  }
}
