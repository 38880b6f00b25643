import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Hex } from '../../game/commitment';
import { RACE } from '../../game/race';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import { Referee } from '../../machine/referee/referee';
import type { Clock } from '../../machine/runtime/environment';
import { roomPassOf } from '../../machine/protocol/handshake';
import { LOOPBACK } from '../net/address/bind';
import type { Identity } from '../net/tls/certificate';
import { openListener, type Listener } from '../net/link/listener';
import type { Listing, RoomState } from '../net/relay/frame';
import type { OpenRaceRequest } from '../net/relay/open-race';
import type { RoomCode } from '../net/address/room-code';
import type { Timing } from '../net/timing';
import { nodeEnvironment } from '../system/environment';
import { FIXED_LIMITS } from './limits';
import type { RoomOwner } from './room';
import type { Rooms } from './rooms';

export interface RacesDeps {
  readonly identity: Identity;
  readonly rooms: Rooms;
  readonly timing: Timing;
  readonly maxRaces: number;
  readonly mayList: (listing: Listing) => boolean;
}

/** A referee in a room. To the relay it is one more host, whose port happens to be near. */
class RefereedRace implements RoomOwner {
  private readonly referee: Referee;
  private readonly clock: Clock;
  private listing: Listing | undefined;
  private emptiness: unknown;
  private closing: Promise<void> | undefined;

  constructor(
    readonly origin: string,
    private readonly order: OpenRaceRequest,
    private readonly listener: Listener,
    private readonly deps: RacesDeps,
    private readonly closed: () => void,
  ) {
    const { misses, reloadMs } = order;
    this.clock = deps.timing.clock;
    this.referee = new Referee(
      { ...nodeEnvironment, clock: this.clock },
      { misses, reloadMs },
      this.review,
    );
    this.referee.listen(listener.listen);
    this.emptiness = this.clock.setTimeout(this.evict, FIXED_LIMITS.emptyRaceMs);
  }

  state(): RoomState {
    return { pass: '', listing: this.referee.field.isFull ? undefined : this.listing };
  }

  passes(): Hex[] {
    return this.referee.field.seated.map(({ key }) => roomPassOf(key));
  }

  connect(): Promise<Duplex | undefined> {
    const listener = { host: LOOPBACK, port: this.listener.port, noDelay: true };
    return Promise.resolve(this.closing ? undefined : connect(listener));
  }

  readonly evict = (): void => {
    void this.close();
  };

  close(): Promise<void> {
    this.clock.clearTimeout(this.emptiness);
    return (this.closing ??= this.referee
      .close()
      .then(() => this.listener.close())
      .then(this.closed));
  }

  private readonly review = (): void => {
    const { host, seated } = this.referee.field;
    if (this.order.listed && host?.name !== this.listing?.name) {
      const { identity, mayList } = this.deps;
      const listing = host && { name: host.name, rules: RACE, fingerprint: identity.fingerprint };
      this.listing = listing && mayList(listing) ? listing : undefined;
    }
    if (seated.length === 0) this.evict();
    else if (host) {
      this.clock.clearTimeout(this.emptiness);
      this.emptiness = undefined;
    } else this.emptiness ??= this.clock.setTimeout(this.evict, FIXED_LIMITS.emptyRaceMs);
  };
}

/** The races that this server referees. They are in memory, and end with it. */
export class Races {
  private readonly races = new Set<RefereedRace>();
  private opening = 0;

  constructor(private readonly deps: RacesDeps) {}

  get size(): number {
    return this.races.size;
  }

  async open(origin: string, order: OpenRaceRequest): Promise<{ code: RoomCode } | ServerRefusal> {
    const { identity, rooms, timing, maxRaces, mayList } = this.deps;
    const listing = { name: order.name, rules: RACE, fingerprint: identity.fingerprint };
    if (order.listed && !mayList(listing)) return 'offensive-name';
    if (this.races.size + this.opening >= maxRaces) return 'server-full';

    this.opening++;
    const listener = await openListener(identity, { ports: [0], bind: LOOPBACK }, timing);
    this.opening--;
    if (!listener.ok) return 'server-full';

    const race = new RefereedRace(origin, order, listener.value, this.deps, () => {
      this.races.delete(race);
      if (typeof room !== 'string') room.close();
    });
    const room = rooms.open(rooms.freeCode(), race);
    this.races.add(race);
    if (typeof room !== 'string') return { code: room.code };
    await race.close();
    return room;
  }

  /** Resolves once every racer has been told. */
  async stop(): Promise<void> {
    await Promise.all(Array.from(this.races, (race) => race.close()));
  }
}
