import type { Hex } from '../../game/commitment';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage } from '../protocol/melee-message';
import type { TokenBucket } from '../runtime/token-bucket';
import { bucketFor, MESH_LIMITS } from './limits';
import type { Holding } from './mesh';
import type { Roster } from './roster';
import type { MeshSeat } from './seat';

/** The latest messages of one player. */
interface Held {
  readonly melee: Hex;
  readonly messages: readonly RoundMessage[];
  readonly rate: TokenBucket;
}

/**
 * Carries a melee that this member is not playing, since it may be the only way between two who
 * are: its own computers, say. It checks who signed a message, and nothing of what it says.
 */
export class Onlooker {
  private readonly held = new Map<Hex, Held>();

  constructor(
    private readonly seat: MeshSeat,
    private readonly roster: Roster,
  ) {}

  /** If the message is new and its author's own, gives that author's key. */
  take(message: RoundMessage): Hex | undefined {
    return this.authorsOf(message).find((key) => this.keep(key, message));
  }

  /** The members who say that they are the player whom the message names. */
  authorsOf({ melee, author }: RoundMessage): Hex[] {
    return this.roster.presences
      .filter(({ key, status }) => status.melee === melee && status.keys[author] === key)
      .map(({ key }) => key);
  }

  /** Nothing, unless someone who is here is playing. */
  holding(): Holding | undefined {
    const { key: me } = this.seat.seating;
    const melee = this.roster.members.find(
      ({ key, presence, status }) =>
        key !== me && presence === 'here' && status.stage === 'playing',
    )?.status.melee;
    return melee ? { melee, ids: this.messagesOf(melee).map(messageId) } : undefined;
  }

  lackedBy({ melee, ids }: Holding): RoundMessage[] {
    return this.messagesOf(melee).filter((message) => !ids.includes(messageId(message)));
  }

  keepOnly(isKnown: (key: Hex) => boolean): void {
    for (const key of this.held.keys()) if (!isKnown(key)) this.held.delete(key);
  }

  private messagesOf(melee: Hex): RoundMessage[] {
    return [...this.held.values()]
      .flatMap((held) => (held.melee === melee ? held.messages : []))
      .sort((a, b) => a.round - b.round);
  }

  /** Only a later round pushes a message out, and then it is too old to be taken again. */
  private keep(key: Hex, message: RoundMessage): boolean {
    const { clock, signatures } = this.seat.env;
    const { melee, round, signature } = message;
    const before = this.held.get(key);
    const earlier = before?.melee === melee ? before.messages : [];
    const oldest = Math.max(round, ...earlier.map((one) => one.round)) - MESH_LIMITS.roundsBehind;
    const kept = earlier.filter((one) => one.round >= oldest);
    const id = messageId(message);
    if (round < oldest || kept.length >= MESH_LIMITS.messagesByAuthor) return false;
    if (kept.some((one) => messageId(one) === id)) return false;
    const rate = before?.rate ?? bucketFor(MESH_LIMITS.roundsByAuthor, clock);
    if (!signatures.verify(key, id, signature) || !rate.take()) return false;
    this.held.set(key, { melee, messages: [...kept, message], rate });
    return true;
  }
}
