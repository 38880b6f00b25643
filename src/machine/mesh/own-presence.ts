import type { Hex } from '../../game/commitment';
import type { LobbyStatus } from '../protocol/melee-message';
import {
  addressSchema,
  MAX_ADDRESSES,
  MAX_PRESENCES,
  type Contact,
  type Presence,
} from '../protocol/mesh-frame';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS } from './limits';
import type { MeshSeat } from './seat';
import { presenceDigest, presenceText } from './signed-texts';

const NOT_READY: LobbyStatus = {
  entry: 0,
  stage: 'not-ready',
  keys: [],
  wanted: 0,
  totals: { number: 0, players: [] },
};

/** What this member says of itself. */
export class OwnPresence {
  status = NOT_READY;
  left = false;
  /** The latest that has been signed. */
  signed: Presence | undefined;

  private contact: Contact = { addresses: [] };
  private version = 0;
  private readonly rate: TokenBucket;

  constructor(private readonly seat: MeshSeat) {
    this.rate = bucketFor(MESH_LIMITS.ownPresences, seat.env.clock);
  }

  /** Leaves out any address for which the others would refuse the whole presence. */
  listenAt({ addresses, fingerprint }: Contact): void {
    const valid = addresses.filter((address) => addressSchema.safeParse(address).success);
    this.contact = { addresses: [...new Set(valid)].slice(0, MAX_ADDRESSES), fingerprint };
  }

  /** A new presence, unless nothing has changed or it is too soon for another. */
  renew(neighbours: readonly Hex[]): Presence | undefined {
    const { env, seating } = this.seat;
    const { key, name, computer, joinedAt, lobby, secret } = seating;
    const { status, left, signed } = this;
    const linked = neighbours.slice(0, MAX_PRESENCES);
    const facts = { key, name, computer, joinedAt, ...this.contact, linked, status, left };
    const isSame = signed && presenceText(signed) === presenceText(facts);
    if (lobby === undefined || isSame || !(left || this.rate.take())) return undefined;
    // Going by the clock, a version outdoes those from before a crash without being stored.
    this.version = Math.max(this.version + 1, Math.floor(env.clock.now()));
    const presence = { ...facts, version: this.version };
    const signature = env.signatures.sign(secret, presenceDigest(lobby, presence));
    return (this.signed = { ...presence, signature });
  }

  /** One of ours has come back. If the clock has been set back, it may be ahead of the latest. */
  outdo(presence: Presence): void {
    const { env, seating } = this.seat;
    if (presence.version <= this.version) return;
    const signed = presenceDigest(seating.lobby ?? '', presence);
    if (!env.signatures.verify(seating.key, signed, presence.signature)) return;
    this.version = presence.version;
    this.signed = undefined;
  }
}
