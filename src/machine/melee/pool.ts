import type { Hex } from '../../game/commitment';
import type { PlayerIndex } from '../../game/melee/battle';
import type { MeleeCheat } from '../../game/melee/cheat';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage } from '../protocol/melee-message';
import { checkMove } from './check-move';
import { isWithin, type Round } from './play';

/** An honest player signs one message for each of these in a round. */
function kindOf({ body }: RoundMessage): string {
  if (body.type === 'vote') return `vote of ${String(body.out.length)}`;
  return body.type === 'quit' ? 'quit' : 'move';
}

const isSameSlot = (a: RoundMessage, b: RoundMessage): boolean =>
  a.author === b.author && a.round === b.round && kindOf(a) === kindOf(b);

/** Of an honest player's votes in one round, the wider holds the narrower. */
function contradicts(a: RoundMessage, b: RoundMessage): boolean {
  if (isSameSlot(a, b)) return true;
  if (a.author !== b.author || a.round !== b.round) return false;
  if (a.body.type !== 'vote' || b.body.type !== 'vote') return false;
  return !isWithin(a.body.out, b.body.out) && !isWithin(b.body.out, a.body.out);
}

const oldestRound = ({ kept }: Round): number => kept[0]?.round ?? 1;

/**
 * The signed messages of one melee's last few rounds. Nobody who is in can be more than a round
 * ahead of anyone else, so this is all that there is to pass on. It is not stored: after a crash,
 * the neighbours fill it again.
 */
export class Pool {
  /** For each player who signed two messages that contradict each other, the two. */
  readonly forks = new Map<PlayerIndex, readonly RoundMessage[]>();
  private readonly byId = new Map<Hex, RoundMessage>();
  private readonly verdicts = new WeakMap<RoundMessage, { cheat?: MeleeCheat }>();

  constructor(readonly melee: Hex) {}

  /** In the order of their arrival. */
  get messages(): RoundMessage[] {
    return [...this.byId.values()];
  }

  get ids(): Hex[] {
    return [...this.byId.keys()];
  }

  get(id: Hex): RoundMessage | undefined {
    return this.byId.get(id);
  }

  /** Whether a message could tell us anything new. It bounds what a cheat can make us hold. */
  wants(message: RoundMessage, round: Round): boolean {
    const id = messageId(message);
    if (this.byId.has(id)) return false;
    const { messages } = this;
    if (message.round < oldestRound(round) || message.round > round.round + 1) {
      // One such message is enough to show that its author has gone on without us.
      const lacksUs = ({ author, players }: RoundMessage): boolean =>
        author === message.author && !players.includes(round.me);
      return lacksUs(message) && !messages.some(lacksUs);
    }
    if (messages.filter((held) => isSameSlot(held, message)).length < 2) return true;
    // Two prove the cheat, but we may need a third to follow a player who went by that one.
    const cites = (held: RoundMessage): boolean =>
      held.author !== message.author && held.round === round.round + 1 && held.seen.includes(id);
    return message.round === round.round && messages.some(cites);
  }

  /** Its signature must have been checked. */
  add(message: RoundMessage): void {
    const id = messageId(message);
    if (this.byId.has(id)) return;
    const twin = this.messages.find((held) => contradicts(held, message));
    if (twin && !this.forks.has(message.author)) this.forks.set(message.author, [twin, message]);
    this.byId.set(id, message);
  }

  forgetBefore(round: Round): void {
    const oldest = oldestRound(round);
    for (const [id, message] of this.byId) if (message.round < oldest) this.byId.delete(id);
  }

  /** As `checkMove`, once for each move. */
  cheatIn(move: RoundMessage, round: Round): MeleeCheat | undefined {
    const verdict = this.verdicts.get(move) ?? { cheat: checkMove(round, move) };
    this.verdicts.set(move, verdict);
    return verdict.cheat;
  }
}
