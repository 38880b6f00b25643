import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { RelayCall } from '../net/relay/call';
import type { Listing, RelayFrame, RoomState } from '../net/relay/frame';
import type { ClientConnection } from './client-connection';
import type { CodeGuessLimiter } from './code-guess-limiter';
import { RemoteHost, type PendingTunnels } from './remote-host';
import type { Room } from './room';
import type { Rooms } from './rooms';
import type { RoomTickets } from './room-tickets';

export interface RelayDeps {
  readonly rooms: Rooms;
  readonly tickets: RoomTickets;
  readonly guesses: CodeGuessLimiter;
  readonly mayList: (listing: Listing) => boolean;
}

/** Answers hosts and guests. It knows nothing of any game. */
export class Relay {
  private readonly knocks: PendingTunnels = new Map();

  constructor(private readonly deps: RelayDeps) {}

  async holdRoom(client: ClientConnection, call: RelayCall): Promise<void> {
    const opened = this.open(client, call, await call.next());
    if (typeof opened === 'string') {
      call.refuse(opened);
      return;
    }
    const { room, host } = opened;
    client.keepAliveUntil(call.ended);
    call.send({ opened: { code: room.code, ticket: host.ticket } });

    for (let frame = await call.next(); frame; frame = await call.next()) {
      if (!frame.state) call.refuse('malformed');
      else if (this.offends(frame.state)) call.refuse('offensive-name');
      else host.latest = frame.state;
    }
    room.close();
  }

  async tunnel(client: ClientConnection, call: RelayCall): Promise<void> {
    const { enter, admit } = (await call.next()) ?? {};
    if (enter) {
      const room = this.find(client, enter.code, enter.pass);
      if (typeof room === 'string') call.refuse(room);
      else await room.enter(client, call, enter.pass);
      return;
    }
    const pair = admit && this.knocks.get(admit.token);
    if (pair) pair(client, call);
    else call.refuse(admit ? 'no-such-room' : 'malformed');
  }

  private open(
    { origin }: ClientConnection,
    call: RelayCall,
    { open }: RelayFrame = {},
  ): { room: Room; host: RemoteHost } | ServerRefusal {
    const { rooms, tickets } = this.deps;
    if (!open) return 'malformed';
    const state = open.state ?? { pass: '' };
    if (this.offends(state)) return 'offensive-name';
    const isNew = open.code === '';
    if (!isNew && !tickets.verify(open.ticket, open.code)) return 'bad-ticket';

    const code = isNew ? rooms.freeCode() : open.code;
    const ticket = isNew ? tickets.issue(code) : open.ticket;
    const host = new RemoteHost(origin, ticket, state, call, this.knocks);
    const room = rooms.open(code, host);
    return typeof room === 'string' ? room : { room, host };
  }

  /** An address that has spent its guesses learns nothing more, but its running games go on. */
  private find({ origin }: ClientConnection, code: string, pass: string): Room | ServerRefusal {
    const { rooms, guesses } = this.deps;
    const room = rooms.find(code);
    // After a restart, a guest may well have asked for its room before the host was back.
    if (room?.belongsTo(pass)) guesses.forgive(origin, code);
    else if (guesses.isBlocked(origin)) return 'too-many-guesses';
    if (!room) guesses.note(origin, code);
    return room ?? 'no-such-room';
  }

  private offends({ listing }: RoomState): boolean {
    return !!listing && !this.deps.mayList(listing);
  }
}
