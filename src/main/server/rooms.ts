import { randomInt } from 'node:crypto';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import type { Clock } from '../../machine/runtime/environment';
import type { ListedRoom } from '../net/relay/frame';
import { ROOM_CODES, formatRoomCode, type RoomCode } from '../net/address/room-code';
import type { WebAddress } from '../net/address/web-link';
import type { ServerLimits } from './limits';
import { Room, type RoomOwner } from './room';

/** The rooms that are open, by their codes. None of this is stored. */
export class Rooms {
  /** Where browsers find these rooms, once the web port is open. */
  web: WebAddress | undefined;
  private readonly rooms = new Map<RoomCode, Room>();
  private stopped = false;

  constructor(
    private readonly limits: ServerLimits,
    private readonly clock: Clock,
  ) {}

  get size(): number {
    return this.rooms.size;
  }

  find(code: RoomCode): Room | undefined {
    return this.rooms.get(code);
  }

  freeCode(): RoomCode {
    const code = formatRoomCode(randomInt(ROOM_CODES));
    return this.rooms.has(code) ? this.freeCode() : code;
  }

  /** A host whose connection died unnoticed takes its room over, by the same ticket. */
  open(code: RoomCode, owner: RoomOwner): Room | ServerRefusal {
    if (this.stopped) return 'stopping';
    const present = this.rooms.get(code);
    if (present && present.owner.ticket !== owner.ticket) return 'bad-ticket';
    present?.close('replaced');

    const { maxRooms, maxConnections, maxFrameBytes } = this.limits;
    if (this.rooms.size >= maxRooms) return 'server-full';
    const own = [...this.rooms.values()].filter((room) => room.owner.origin === owner.origin);
    if (own.length >= maxConnections) return 'too-many-connections';

    const paired = { maxFrameBytes, web: this.web };
    const room = new Room(code, owner, this.limits, paired, this.clock, () =>
      this.rooms.delete(code),
    );
    this.rooms.set(code, room);
    return room;
  }

  /** Those that are in the lobby and have a free seat, newest first. */
  listed(): ListedRoom[] {
    return [...this.rooms.values()].reverse().flatMap(({ code, owner }) => {
      const { listing, pass } = owner.state();
      return listing && pass === '' ? [{ code, listing, race: owner.race?.() }] : [];
    });
  }

  stop(): void {
    this.stopped = true;
    for (const room of this.rooms.values()) room.close('stopping');
  }
}
