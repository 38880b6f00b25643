import type { Hex } from '../../game/commitment';
import { cleanName } from '../../game/text';
import type { LobbyStatus } from '../protocol/melee-message';
import type { Latest, Presence } from '../protocol/mesh-frame';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS, MESH_TIMES } from './limits';
import type { Member } from './mesh';
import type { MeshSeat } from './seat';
import { presenceDigest, statusText } from './signed-texts';

interface Entry {
  presence: Presence;
  member: Member;
  /** Since when it has not been `here`. */
  goneSince: number | undefined;
  readonly rate: TokenBucket;
}

const inLobbyOrder = (a: Member, b: Member): number =>
  a.joinedAt - b.joinedAt || (a.key < b.key ? -1 : 1);

function memberFrom({ key, name, computer, joinedAt, status }: Presence, before?: Member): Member {
  const who = { key, name: cleanName(name, 'Player'), computer, joinedAt };
  const isSame =
    before?.name === who.name &&
    before.computer === computer &&
    before.joinedAt === joinedAt &&
    statusText(before.status) === statusText(status);
  return isSame ? before : { ...who, status, presence: before?.presence ?? 'away' };
}

/** The latest presence of each other member, and who can be reached. */
export class Roster {
  members: readonly Member[];

  private me: Member;
  private readonly entries = new Map<Hex, Entry>();
  private readonly newKeys: TokenBucket;

  constructor(
    private readonly seat: MeshSeat,
    status: LobbyStatus,
  ) {
    const { key, name, computer, joinedAt } = seat.seating;
    this.me = { key, name, computer, joinedAt, status, presence: 'here' };
    this.members = [this.me];
    this.newKeys = bucketFor(MESH_LIMITS.newKeys, seat.env.clock);
  }

  get presences(): Presence[] {
    return Array.from(this.entries.values(), ({ presence }) => presence);
  }

  presenceOf(key: Hex): Presence | undefined {
    return this.entries.get(key)?.presence;
  }

  goneSince(key: Hex): number | undefined {
    return this.entries.get(key)?.goneSince;
  }

  /** Keeps another member's presence, if it is new and their own, and says whether it was. */
  take(presence: Presence): boolean {
    const { env, seating } = this.seat;
    const { key, version, signature } = presence;
    const held = this.entries.get(key);
    if (held && version <= held.presence.version) return false;
    const signed = presenceDigest(seating.lobby ?? '', presence);
    if (!env.signatures.verify(key, signed, signature)) return false;
    if (!(held ? held.rate.take() : this.makeRoomFor(key))) return false;
    const rate = held?.rate ?? bucketFor(MESH_LIMITS.presencesByAuthor, env.clock);
    const member = memberFrom(presence, held?.member);
    this.entries.set(key, { presence, member, rate, goneSince: held?.goneSince });
    return true;
  }

  /** Those who are long gone are not passed on, so that in the end everyone forgets them. */
  lackedBy(latest: Latest): Presence[] {
    return this.presences.filter(({ key, version }) => {
      const theirs = latest.find((one) => one.key === key);
      return theirs ? theirs.number < version : this.members.some((one) => one.key === key);
    });
  }

  /** Works out `members` again, and says whether it has changed. */
  update(neighbours: readonly Hex[], status: LobbyStatus): boolean {
    const now = this.seat.env.clock.now();
    const reached = new Set(neighbours);
    for (const key of reached)
      for (const next of this.presenceOf(key)?.linked ?? []) reached.add(next);

    if (this.me.status !== status) this.me = { ...this.me, status };
    const members = [this.me];
    for (const [key, entry] of this.entries) {
      const presence = entry.presence.left ? 'left' : reached.has(key) ? 'here' : 'away';
      if (entry.member.presence !== presence) entry.member = { ...entry.member, presence };
      entry.goneSince = presence === 'here' ? undefined : (entry.goneSince ?? now);
      const isLongGone = now - (entry.goneSince ?? now) >= MESH_TIMES.seatKeptMs;
      if (!isLongGone || this.isPlayer(key)) members.push(entry.member);
    }
    members.sort(inLobbyOrder);
    const before = this.members;
    if (members.length === before.length && members.every((one, i) => one === before[i]))
      return false;
    this.members = members;
    return true;
  }

  /** A neighbour holds a seat from its greeting on, before its presence has come. */
  hasSeatFor(key: Hex, neighbours: readonly Hex[]): boolean {
    const seated = new Set([...this.members.map((member) => member.key), ...neighbours]);
    for (const presence of this.presences) if (presence.left) seated.delete(presence.key);
    if (seated.has(key) || this.isPlayer(key)) return true;
    return seated.size < MESH_LIMITS.seats && neighbours.length < MESH_LIMITS.presences;
  }

  private isPlayer(key: Hex): boolean {
    return this.seat.live.players().includes(key);
  }

  /** Whoever has been gone longest makes way. For a player, so does anyone who is not one. */
  private makeRoomFor(key: Hex): boolean {
    const isPlayer = this.isPlayer(key);
    if (!isPlayer && !this.newKeys.take()) return false;
    if (this.entries.size < MESH_LIMITS.presences) return true;
    const [spare] = [...this.entries.values()]
      .filter(
        ({ member, goneSince }) =>
          !this.isPlayer(member.key) && (isPlayer || goneSince !== undefined),
      )
      .sort((a, b) => (a.goneSince ?? Number.MAX_VALUE) - (b.goneSince ?? Number.MAX_VALUE));
    return spare !== undefined && this.entries.delete(spare.member.key);
  }
}
