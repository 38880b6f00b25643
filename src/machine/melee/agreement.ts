import { playersIn, type PlayerIndex } from '../../game/melee/battle';
import type { MeleeActOf } from '../protocol/melee-act';
import { messageId } from '../protocol/melee-ids';
import type { RoundMessage } from '../protocol/melee-message';
import { isWholeRound, isWithin, latestVote, rivalsOf, type Round } from './play';
import type { Pool } from './pool';
import type { Tally } from './tally';

/*
 * How equals settle a round with nobody in charge. It ends with everyone's move, or with a set of
 * players put out, for which all the rest must have voted. A vote can only grow, and it binds: its
 * author settles for exactly that set, or as someone outside that set is seen to have settled.
 * So two honest players who keep each other in always settle alike. melee.proto has the proof.
 */

type Settling = MeleeActOf<'complete' | 'go-on'>;

/** Those whose move this round still lacks. */
export const unmoved = (round: Round, { moves }: Tally): PlayerIndex[] =>
  rivalsOf(round).filter((player) => moves.every(({ author }) => author !== player));

/** Those who would stay in, and have not voted to put all of these out. */
export const holdingOut = (round: Round, tally: Tally, out: readonly PlayerIndex[]) =>
  rivalsOf(round).filter(
    (player) => !out.includes(player) && !isWithin(out, tally.votes.get(player) ?? []),
  );

function goingOn(round: Round, tally: Tally, pool: Pool, out: readonly PlayerIndex[], at: number) {
  const known = out.map((player) => tally.gone.get(player) ?? tally.leaving.get(player));
  const votes = pool.messages.filter(
    (message) =>
      message.round === round.round &&
      message.body.type === 'vote' &&
      !out.includes(message.author),
  );
  return {
    type: 'go-on',
    at,
    without: out.map((player, i) => ({ player, out: known[i]?.out ?? { why: 'silent' } })),
    leftBehind: known.some((gone) => gone?.out.why === 'silent'),
    messages: [...votes, ...known.flatMap((gone) => gone?.evidence ?? [])],
  } satisfies Settling;
}

function completing(round: Round, moves: Tally['moves'], at: number): Settling | undefined {
  const inOrder = [...moves].sort((a, b) => a.author - b.author);
  return isWholeRound(round, inOrder) ? { type: 'complete', at, moves: inOrder } : undefined;
}

/** Settles the round as the author of a message from the next one did, if that can be checked. */
function following(round: Round, tally: Tally, pool: Pool, ahead: RoundMessage, at: number) {
  const players = playersIn(round.battle);
  if (!isWithin(ahead.players, players)) return undefined;
  const out = players.filter((player) => !ahead.players.includes(player));
  if (out.length === 0) {
    const cited = tally.moves.filter((move) => ahead.seen.includes(messageId(move)));
    return completing(round, cited, at);
  }
  // Someone who says two things may have shown that author a vote that we will never hold.
  const isCarried = holdingOut(round, tally, out).every((player) => pool.forks.has(player));
  const mayFollow = isCarried && isWithin(out, latestVote(round));
  return mayFollow ? goingOn(round, tally, pool, out, at) : undefined;
}

/** The act that settles the round, if we may make one yet. */
export function settle(round: Round, tally: Tally, pool: Pool, at: number): Settling | undefined {
  const vote = latestVote(round);
  for (const ahead of tally.ahead) {
    if (vote.includes(ahead.author) || tally.gone.has(ahead.author)) continue;
    const followed = following(round, tally, pool, ahead, at);
    if (followed) return followed;
  }
  if (vote.length === 0)
    return tally.gone.size > 0 ? undefined : completing(round, tally.moves, at);
  const isCarried = holdingOut(round, tally, vote).length === 0;
  return isCarried ? goingOn(round, tally, pool, vote, at) : undefined;
}

/** Who is put out at each of a round's deadlines. Each goes further, so that every round ends. */
function lateAt(deadline: number, round: Round, tally: Tally): PlayerIndex[] {
  const vote = latestVote(round);
  const holding = vote.length > 0 && deadline > 1 ? holdingOut(round, tally, vote) : [];
  // Someone with a narrower vote may be waiting for a player in ours, so their turn comes first.
  const isOurTurn = deadline >= 2 + vote.length;
  const late = isOurTurn ? holding : holding.filter((player) => !tally.votes.has(player));
  return [...unmoved(round, tally), ...late];
}

/** Our next vote, if it is wider than the last. `deadline` counts from 1, if one has just passed. */
export function nextVote(round: Round, tally: Tally, deadline?: number): PlayerIndex[] | undefined {
  const vote = latestVote(round);
  const late = deadline === undefined ? [] : lateAt(deadline, round, tally);
  const named = new Set([...vote, ...tally.gone.keys(), ...late]);
  if (named.size === 0) return undefined;
  // A round can be completed with the last move of someone who has left, but they will never vote.
  const out = rivalsOf(round).filter((player) => named.has(player) || tally.leaving.has(player));
  return out.length > vote.length ? out : undefined;
}
