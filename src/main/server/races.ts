import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Hex } from '../../game/commitment';
import { EMPTY_RACE_MS, RACE } from '../../game/race';
import type { ListedRace } from '../../machine/protocol/race-listing';
import type { ServerRefusal } from '../../machine/protocol/server-error';
import { Referee } from '../../machine/referee/referee';
import type { RemoteRacer } from '../../machine/referee/remote-racer';
import { roomPassOf } from '../../machine/protocol/handshake';
import { LOOPBACK } from '../net/address/bind';
import type { Identity } from '../net/tls/certificate';
import { openListener, type Listener } from '../net/link/listener';
import type { Listing, RoomState } from '../net/relay/frame';
import type { OpenRaceRequest } from '../net/relay/open-race';
import type { RoomCode } from '../net/address/room-code';
import type { Timing } from '../net/timing';
import { nodeEnvironment } from '../system/environment';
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
  /** Resolves once the race has ended, for whatever reason, and its port is closed. */
  readonly closed: Promise<void>;
  private readonly referee: Referee;
  private readonly listable = new WeakMap<RemoteRacer, boolean>();

  constructor(
    readonly origin: string,
    private readonly order: OpenRaceRequest,
    private readonly listener: Listener,
    private readonly deps: RacesDeps,
  ) {
    const { misses, reloadMs } = order;
    const env = { ...nodeEnvironment, clock: deps.timing.clock };
    this.referee = new Referee(env, { misses, reloadMs }, { emptyForMs: EMPTY_RACE_MS });
    this.referee.listen(listener.listen);
    this.closed = this.referee.closed.then(() => listener.close());
  }

  state(): RoomState {
    const { hasFreeSeat, racers } = this.referee;
    const { host } = racers;
    const isListed = this.order.listed && hasFreeSeat && host && this.mayList(host);
    return { pass: '', listing: isListed ? this.listingFor(host) : undefined };
  }

  race(): ListedRace {
    return this.referee.summary((racer) => this.mayList(racer));
  }

  passes(): Hex[] {
    return this.referee.racers.seated.map(({ key }) => roomPassOf(key));
  }

  connect(): Promise<Duplex | undefined> {
    const port = { host: LOOPBACK, port: this.listener.port, noDelay: true };
    return Promise.resolve(this.referee.isOpen ? connect(port) : undefined);
  }

  evict(): void {
    void this.referee.close();
  }

  /** The filter is slow, and a lobby is asked for often, so each racer's name is judged once. */
  private mayList(racer: RemoteRacer): boolean {
    const verdict = this.listable.get(racer) ?? this.deps.mayList(this.listingFor(racer));
    this.listable.set(racer, verdict);
    return verdict;
  }

  private listingFor({ name }: RemoteRacer): Listing {
    return { name, rules: RACE, fingerprint: this.deps.identity.fingerprint };
  }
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

    const race = new RefereedRace(origin, order, listener.value, this.deps);
    const room = rooms.open(rooms.freeCode(), race);
    this.races.add(race);
    const forgotten = race.closed.then(() => {
      this.races.delete(race);
      if (typeof room !== 'string') room.close();
    });
    if (typeof room !== 'string') return { code: room.code };
    race.evict();
    await forgotten;
    return room;
  }

  /** Resolves once every racer has been told. */
  async stop(): Promise<void> {
    for (const race of this.races) race.evict();
    await Promise.all(Array.from(this.races, ({ closed }) => closed));
  }
}
