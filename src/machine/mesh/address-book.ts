import type { Hex } from '../../game/commitment';
import type { Route } from '../protocol/frame';
import type { Contact } from '../protocol/mesh-frame';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS, MESH_TIMES } from './limits';
import type { Roster } from './roster';
import type { MeshSeat } from './seat';

/** Where the other members can be dialed: as their presences say, or else as the journal does. */
export class AddressBook {
  private readonly openedAt: number;
  private readonly saves: TokenBucket;

  constructor(
    private readonly seat: MeshSeat,
    private readonly roster: Roster,
  ) {
    this.openedAt = seat.env.clock.now();
    this.saves = bucketFor(MESH_LIMITS.contactsSaved, seat.env.clock);
  }

  /** The address by which this member joined. */
  private get entrance(): Route[] {
    const { address, fingerprint } = this.seat.seating;
    return address === undefined ? [] : [{ address, fingerprint }];
  }

  /** The members who are worth dialing: the players first, and then those seen most lately. */
  keys(): Hex[] {
    const { env, seating, live } = this.seat;
    const { roster } = this;
    const [now, players] = [env.clock.now(), live.players()];
    const goneMs = (key: Hex): number => {
      if (players.includes(key)) return -1;
      return now - (roster.presenceOf(key) ? (roster.goneSince(key) ?? now) : this.openedAt);
    };
    // A member who is cut off from everyone has nothing better to do than to go on trying.
    const isAlone = roster.members.filter(({ presence }) => presence === 'here').length === 1;
    const known = [...roster.presences, ...(seating.contacts ?? [])].map(({ key }) => key);
    return [...new Set(seating.welcomedBy ? [...known, seating.welcomedBy] : known)]
      .filter((key) => !roster.presenceOf(key)?.left && this.routesTo(key).length > 0)
      .filter((key) => isAlone || goneMs(key) < MESH_TIMES.dialedForMs)
      .sort((a, b) => goneMs(a) - goneMs(b))
      .slice(0, MESH_LIMITS.dialed);
  }

  routesTo(key: Hex): Route[] {
    const { addresses, fingerprint } = this.contactOf(key);
    const first = key === this.seat.seating.welcomedBy ? this.entrance : [];
    const others = addresses.filter((address) => address !== first[0]?.address);
    return [...first, ...others.map((address) => ({ address, fingerprint }))];
  }

  routesToAnyone(): Route[] {
    const routes = this.keys().flatMap((key) => this.routesTo(key));
    return this.seat.seating.welcomedBy === undefined ? [...this.entrance, ...routes] : routes;
  }

  /** Journals the addresses, if they have changed, so that they can be dialed after a crash. */
  save(): void {
    const { seating } = this.seat;
    const contacts = this.keys()
      .sort()
      .map((key) => ({ key, ...this.contactOf(key) }));
    const isSaved =
      JSON.stringify(contacts.map(factsOf)) ===
      JSON.stringify((seating.contacts ?? []).map(factsOf));
    if (!isSaved && this.saves.take()) this.seat.saveSeating({ ...seating, contacts });
  }

  private contactOf(key: Hex): Contact {
    const contact =
      this.roster.presenceOf(key) ?? this.seat.seating.contacts?.find((one) => one.key === key);
    return { addresses: contact?.addresses ?? [], fingerprint: contact?.fingerprint };
  }
}

const factsOf = ({ key, addresses, fingerprint }: Contact & { key: Hex }) => [
  key,
  addresses,
  fingerprint,
];
