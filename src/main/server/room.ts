import type { Duplex } from 'node:stream';
import type { Hex } from '../../game/commitment';
import type { Clock } from '../../machine/runtime/environment';
import { TokenBucket } from '../../machine/runtime/token-bucket';
import type { ListedRace } from '../../machine/protocol/race-listing';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { RelayCall } from '../net/relay/call';
import type { Paired, RoomState } from '../net/relay/frame';
import { Tunnel } from '../net/relay/tunnel';
import { splice } from '../net/grpc/loopback-port';
import type { RoomCode } from '../net/address/room-code';
import { constantTimeEqual } from '../system/constant-time';
import type { ClientConnection } from './client-connection';
import { FIXED_LIMITS, type ServerLimits } from './limits';

/** Whoever is at the far end of a room's tunnels. */
export interface RoomOwner {
  /** The address whose share of the rooms this one uses. */
  readonly origin: string;
  /** The ticket that opened the room, if it can be opened again. */
  readonly ticket?: Hex;
  state(): RoomState;
  /** What the lobby adds to the listing of a race that this server referees. */
  race?(): ListedRace;
  /** Those of the guests who have a seat. */
  passes(): Hex[];
  /** The far end of a new tunnel. */
  connect(room: Room): Promise<Duplex | undefined>;
  evict(cause: ServerRefusal): void;
}

/** Pairs each guest with the room's owner, and forwards bytes that it cannot read. */
export class Room {
  private readonly calls = new Set<RelayCall>();
  private readonly knocks: TokenBucket;
  private idle: unknown;
  private guests = 0;
  private open = true;

  constructor(
    readonly code: RoomCode,
    readonly owner: RoomOwner,
    private readonly limits: ServerLimits,
    private readonly paired: Paired,
    readonly clock: Clock,
    private readonly closed: () => void,
  ) {
    this.knocks = new TokenBucket(FIXED_LIMITS.knocksPerSecond, FIXED_LIMITS.burstKnocks, clock);
    this.restartIdleTimer();
  }

  /** Whether this is the pass of a guest who has a seat. */
  belongsTo(pass: Hex): boolean {
    return pass !== '' && this.owner.passes().some((seated) => constantTimeEqual(pass, seated));
  }

  async enter(client: ClientConnection, call: RelayCall, pass: Hex): Promise<void> {
    const refusal = this.whyNot(pass);
    if (refusal) {
      call.refuse(refusal);
      return;
    }
    this.guests++;
    const far = await this.owner.connect(this);
    if (far && call.isOpen && this.open) splice(this.tunnelOf(client, call), far);
    else {
      far?.destroy();
      call.refuse('host-silent');
    }
    await call.ended;
    this.guests--;
  }

  /** Tells a call that it is paired, and meters the bytes that it sends from now on. */
  tunnelOf(client: ClientConnection, call: RelayCall): Tunnel {
    const { paired } = this;
    this.calls.add(call);
    client.keepAliveUntil(call.ended.then(() => this.calls.delete(call)));
    call.send({ paired });
    return new Tunnel(call, paired, {
      clock: this.clock,
      unreadMs: FIXED_LIMITS.unreadMs,
      throttleMs: (bytes) => {
        if (this.open) this.restartIdleTimer();
        return client.throttleMs(bytes);
      },
    });
  }

  /** Without a cause, the room's owner has gone by itself. */
  close(cause?: ServerRefusal): void {
    if (!this.open) return;
    this.open = false;
    this.clock.clearTimeout(this.idle);
    this.closed();
    if (cause) this.owner.evict(cause);
    for (const call of this.calls) {
      if (cause) call.refuse(cause);
      else call.close();
    }
  }

  private restartIdleTimer(): void {
    this.clock.clearTimeout(this.idle);
    this.idle = this.clock.setTimeout(() => {
      this.close('idle');
    }, this.limits.idleSeconds * 1000);
  }

  private whyNot(pass: Hex): ServerRefusal | undefined {
    if (this.owner.state().pass !== '' && !this.belongsTo(pass)) return 'game-full';
    const isBusy = this.guests >= FIXED_LIMITS.tunnelsPerRoom || !this.knocks.take();
    return isBusy ? 'too-fast' : undefined;
  }
}
