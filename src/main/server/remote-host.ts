import { randomBytes } from 'node:crypto';
import type { Duplex } from 'node:stream';
import type { Hex } from '../../game/commitment';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { RelayCall } from '../net/relay/call';
import type { RoomState } from '../net/relay/frame';
import type { ClientConnection } from './client-connection';
import { FIXED_LIMITS } from './limits';
import type { RoomOwner, Room } from './room';

const TOKEN_BYTES = 16;

/** For each knock that waits for its answer, by token: takes the host's end of the tunnel. */
export type PendingTunnels = Map<Hex, (client: ClientConnection, call: RelayCall) => void>;

/** A player who holds a room from afar. It cannot be dialed, so it is asked to dial again. */
export class RemoteHost implements RoomOwner {
  constructor(
    readonly origin: string,
    readonly ticket: Hex,
    public latest: RoomState,
    private readonly hold: RelayCall,
    private readonly knocks: PendingTunnels,
  ) {}

  state(): RoomState {
    return this.latest;
  }

  passes(): Hex[] {
    return [this.latest.pass];
  }

  connect(room: Room): Promise<Duplex | undefined> {
    if (this.hold.backlog >= FIXED_LIMITS.tunnelsPerRoom) return Promise.resolve(undefined);
    const token = randomBytes(TOKEN_BYTES).toString('hex');
    return new Promise((resolve) => {
      const finish = (tunnel?: Duplex): void => {
        room.clock.clearTimeout(deadline);
        this.knocks.delete(token);
        resolve(tunnel);
      };
      const deadline = room.clock.setTimeout(finish, FIXED_LIMITS.admitWithinMs);
      this.knocks.set(token, (client, call) => {
        finish(room.tunnelOf(client, call));
      });
      this.hold.send({ knock: { token } });
    });
  }

  evict(cause: ServerRefusal): void {
    this.hold.refuse(cause);
  }
}
