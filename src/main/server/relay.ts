import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { RelayCall } from '../net/relay/call';
import type { Listing, RelayFrame, RoomState } from '../net/relay/frame';
import type { Guess } from './address-guesses';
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
  /** The rooms that were opened with a ticket. */
  private readonly reopened = new WeakSet<Room>();
  /** The room that each connection last found. A guest enters twice to join, and waits only once. */
  private readonly found = new WeakMap<Guess['client'], Room>();

  constructor(private readonly deps: RelayDeps) {}

  async holdRoom(client: ClientConnection, call: RelayCall): Promise<void> {
    const opened = this.open(client, call, await call.next());
    if (typeof opened === 'string') {
      call.refuse(opened);
      return;
    }
    const { room, host } = opened;
    client.keepAliveUntil(call.ended);
    call.send({ opened: { code: room.code, ticket: host.ticket, web: this.deps.rooms.web } });
    // After a restart, a guest may well have asked for its room before the host was back.
    this.deps.guesses.release(({ code, pass }) => code === room.code && room.belongsTo(pass));

    for (let frame = await call.next(); frame; frame = await call.next()) {
      if (!frame.state) call.refuse('malformed');
      else if (this.offends(frame.state)) call.refuse('offensive-name');
      else host.latest = this.screened(frame.state);
    }
    room.close();
  }

  async tunnel(client: ClientConnection, call: RelayCall): Promise<void> {
    const { enter, admit } = (await call.next()) ?? {};
    if (enter) {
      const room = await this.find({ client, code: enter.code, pass: enter.pass }, call);
      if (typeof room === 'string') call.refuse(room);
      else {
        this.found.set(client, room);
        await room.enter(client, call, enter.pass);
      }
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
    const host = new RemoteHost(origin, ticket, this.screened(state), call, this.knocks);
    const room = rooms.open(code, host);
    if (typeof room === 'string') return room;
    if (!isNew) this.reopened.add(room);
    return { room, host };
  }

  /** Only a guess can be slowed, so running games go on whatever else their address has tried. */
  private async find(guess: Guess, call: RelayCall): Promise<Room | ServerRefusal> {
    const { rooms, guesses } = this.deps;
    const room = rooms.find(guess.code);
    const isRepeat = guesses.repeat(guess);
    // A repeat costs nothing, so it finds a room that has come back, and never a new one.
    const isBack = isRepeat && !!room && this.reopened.has(room);
    if (room && (isBack || room.belongsTo(guess.pass) || this.found.get(guess.client) === room)) {
      guesses.forgive(guess);
      return room;
    }
    if (isRepeat) return 'no-such-room';

    return new Promise((resolve) => {
      const withdraw = guesses.check(guess, (refusal) => {
        resolve(refusal ?? rooms.find(guess.code) ?? 'no-such-room');
      });
      void call.ended.then(() => {
        withdraw();
        resolve('other');
      });
    });
  }

  /** A melee's room is not closed for the name of someone who joins it. That name is left out. */
  private screened(state: RoomState): RoomState {
    const { listing } = state;
    if (!listing?.melee) return state;
    const names = listing.melee.names.filter((name) => this.deps.mayList({ ...listing, name }));
    return { ...state, listing: { ...listing, melee: { ...listing.melee, names } } };
  }

  private offends({ listing }: RoomState): boolean {
    return !!listing && !this.deps.mayList(listing);
  }
}
