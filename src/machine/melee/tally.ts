import { playersIn, type Departure, type PlayerIndex } from '../../game/melee/battle';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage } from '../protocol/melee-message';
import type { Round } from './play';
import type { Pool } from './pool';

/** Why a player can take no more part, with the messages that show it to anyone. */
export interface Gone {
  readonly out: Departure;
  readonly evidence: readonly RoundMessage[];
}

/** What the pool says about one round, of the players who are in it. */
export interface Tally {
  /** Lawful, and made after the same rounds as ours. Only a cheat has more than one. */
  readonly moves: readonly RoundMessage[];
  /** Each player's widest vote. */
  readonly votes: ReadonlyMap<PlayerIndex, readonly PlayerIndex[]>;
  /** Messages of the next round. Each shows how its author settled this one. */
  readonly ahead: readonly RoundMessage[];
  readonly gone: ReadonlyMap<PlayerIndex, Gone>;
  /** Those who made their move in this round and then left. */
  readonly leaving: ReadonlyMap<PlayerIndex, Gone>;
}

/** Of several reasons, the one that comes later here is given. */
const GRAVITY: readonly Departure['why'][] = ['left', 'silent', 'cheated'];

const isSame = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

export function tallyOf(round: Round, pool: Pool): Tally {
  const players = playersIn(round.battle);
  const ourSeen = round.completed.map(messageId);
  const moves: RoundMessage[] = [];
  const ahead: RoundMessage[] = [];
  const votes = new Map<PlayerIndex, readonly PlayerIndex[]>();
  const [gone, leaving] = [new Map<PlayerIndex, Gone>(), new Map<PlayerIndex, Gone>()];

  const noteGone = (player: PlayerIndex, out: Departure, evidence: Gone['evidence']): void => {
    const before = gone.get(player)?.out.why;
    const isGraver = !before || GRAVITY.indexOf(out.why) > GRAVITY.indexOf(before);
    if (isGraver && player !== round.me) gone.set(player, { out, evidence });
  };

  for (const message of pool.messages) {
    const { author, body } = message;
    if (!players.includes(author)) continue;
    if (!message.players.includes(round.me)) {
      noteGone(author, { why: 'silent' }, [message]);
      continue;
    }
    if (message.round === round.round + 1) ahead.push(message);
    if (body.type === 'quit') {
      const quit = { out: { why: 'left' }, evidence: [message] } as const;
      if (body.from <= round.round) noteGone(author, quit.out, quit.evidence);
      else if (message.round <= round.round) leaving.set(author, quit);
    } else if (message.round === round.round && isSame(message.players, players)) {
      if (body.type === 'vote') {
        if (body.out.length > (votes.get(author)?.length ?? 0)) votes.set(author, body.out);
      } else if (isSame(message.seen, ourSeen)) {
        const cheat = pool.cheatIn(message, round);
        if (cheat) noteGone(author, { why: 'cheated', cheat }, [message]);
        else moves.push(message);
      }
    }
  }
  for (const [player, evidence] of pool.forks) {
    const out = { why: 'cheated', cheat: { kind: 'two-messages' } } as const;
    if (players.includes(player)) noteGone(player, out, evidence);
  }
  return { moves, votes, ahead, gone, leaving };
}
