import type { Hex } from '../../game/commitment';
import type { Frame } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { RoundMessage } from '../protocol/melee-message';
import { MAX_HELD_IDS, type Have, type Presence, type SignedLine } from '../protocol/mesh-frame';
import type { Chat } from './chat';
import type { Holding } from './mesh';
import type { Neighbour } from './neighbour';
import type { Onlooker } from './onlooker';
import type { OwnPresence } from './own-presence';
import type { Roster } from './roster';
import type { MeshSeat } from './seat';

export interface GossipDeps {
  readonly seat: MeshSeat;
  readonly neighbours: ReadonlyMap<Hex, Neighbour>;
  readonly own: OwnPresence;
  readonly roster: Roster;
  readonly chat: Chat;
  readonly onlooker: Onlooker;
  /** A presence has been taken. */
  rosterChanged(): void;
}

/** One of the three kinds of thing that are passed on. */
interface Kind<Item> {
  /** Gives the author's key, if the item is new and good. */
  take(item: Item): Hex | undefined;
  /** Whether turning it down costs so little that it does not count as waste. */
  isFree?(item: Item): boolean;
  send(to: Neighbour, items: readonly Item[]): void;
}

/** Takes what neighbours send, passes on what is new, and asks for whatever has gone missing. */
export class Gossip {
  /** No round message has been sent or taken since the last tick. */
  isStalled = false;
  /** The melee that the neighbours were last asked about, and those who have answered. */
  private melee: Hex | undefined;
  private readonly answered = new Set<Hex>();

  private readonly rounds: Kind<RoundMessage> = {
    take: (message) => {
      const { seat, onlooker, neighbours } = this.deps;
      const author =
        seat.live.take(message) ??
        (message.melee === this.melee ? undefined : onlooker.take(message));
      if (!author) return undefined;
      this.isStalled = false;
      // Each of the other neighbours may be passing on a copy, however fast the play.
      for (const { waste } of neighbours.values()) waste.spend(-1);
      return author;
    },
    isFree: (message) =>
      message.melee !== this.melee && this.deps.onlooker.authorsOf(message).length === 0,
    send: (to, messages) => {
      to.sendRounds(messages);
    },
  };

  private readonly presences: Kind<Presence> = {
    take: (presence) => {
      const { seat, own, roster } = this.deps;
      if (presence.key === seat.seating.key) own.outdo(presence);
      else if (roster.take(presence)) return presence.key;
      return undefined;
    },
    send: (to, presences) => {
      to.sendPresences(presences);
    },
  };

  private readonly lines: Kind<SignedLine> = {
    take: (line) => {
      const { roster, chat } = this.deps;
      return roster.presenceOf(line.from) && chat.take(line) ? line.from : undefined;
    },
    send: (to, lines) => {
      to.sendLines(lines);
    },
  };

  constructor(private readonly deps: GossipDeps) {}

  take(from: Neighbour, frame: Frame): LinkError | undefined {
    if (frame.type === 'rounds') return this.spread(from, frame.messages, this.rounds);
    if (frame.type === 'lines') return this.spread(from, frame.lines, this.lines);
    if (frame.type === 'have') this.takeHave(from, frame);
    if (frame.type !== 'presences') return undefined;
    const error = this.spread(from, frame.presences, this.presences);
    this.deps.rosterChanged();
    return error;
  }

  /** Gives the ask's number. */
  ask(neighbour: Neighbour): number {
    const { own, roster, chat } = this.deps;
    const presences = own.signed ? [own.signed, ...roster.presences] : roster.presences;
    const held = this.holding();
    return neighbour.ask({
      holding: held && { melee: held.melee, ids: held.ids.slice(-MAX_HELD_IDS) },
      presences: presences.map(({ key, version }) => ({ key, number: version })),
      lines: chat.latest,
    });
  }

  holding(): Holding | undefined {
    return this.deps.seat.live.holding() ?? this.deps.onlooker.holding();
  }

  askAll(): void {
    for (const neighbour of this.deps.neighbours.values()) this.ask(neighbour);
  }

  /** Whatever came before a melee began here was turned down, so it has to be asked for. */
  noticeNewMelee(): void {
    const melee = this.deps.seat.live.holding()?.melee;
    if (melee === this.melee) return;
    this.melee = melee;
    this.answered.clear();
    if (melee === undefined) return;
    for (const neighbour of this.deps.neighbours.values()) neighbour.meleeAsk = this.ask(neighbour);
  }

  hasAnswered(key: Hex): boolean {
    return this.answered.has(key) && this.melee === this.deps.seat.live.holding()?.melee;
  }

  /** Passes on what is new to those who have no link to its author. It is new only once, so it cannot loop. */
  private spread<Item>(
    from: Neighbour,
    items: readonly Item[],
    kind: Kind<Item>,
  ): LinkError | undefined {
    const { neighbours, roster } = this.deps;
    const taken: { item: Item; author: Hex }[] = [];
    const isWithinLimit = items.every((item) => {
      const author = kind.take(item);
      if (author) taken.push({ item, author });
      return author !== undefined || kind.isFree?.(item) === true || from.waste.take();
    });
    for (const to of neighbours.values()) {
      const linked = roster.presenceOf(to.key)?.linked ?? [];
      const missed = taken.filter(({ author }) => author !== to.key && !linked.includes(author));
      if (to !== from)
        kind.send(
          to,
          missed.map(({ item }) => item),
        );
    }
    return isWithinLimit ? undefined : { code: 'too-fast' };
  }

  private takeHave(from: Neighbour, { ask, answer, holding, presences, lines }: Have): void {
    const { seat, own, roster, chat, onlooker } = this.deps;
    if (ask > 0 && from.asks.take()) {
      const ours = presences.find(({ key }) => key === seat.seating.key)?.number ?? -1;
      const mine = own.signed && own.signed.version > ours ? [own.signed] : [];
      if (holding) from.sendRounds(seat.live.lackedBy(holding));
      if (holding && holding.melee !== this.melee) from.sendRounds(onlooker.lackedBy(holding));
      from.sendPresences([...mine, ...roster.lackedBy(presences)]);
      from.sendLines(chat.lackedBy(from.key, lines));
      from.endAnswer(ask);
    }
    if (answer <= from.answered) return;
    from.answered = answer;
    const isNews =
      this.melee !== undefined && answer >= from.meleeAsk && !this.answered.has(from.key);
    if (isNews) this.answered.add(from.key);
    if (isNews || own.left) seat.refresh();
  }
}
