import { commit, prove, type Answer } from '../../game/commitment';
import {
  boardOf,
  commitmentContext,
  isAfloat,
  MELEE_RULES,
  playersIn,
  type PlayerIndex,
} from '../../game/melee/battle';
import { landingOn, pickDigest } from '../../game/melee/volley';
import { answerShot } from '../../game/shots';
import { messageId } from '../protocol/melee-ids';
import type { RoundMove, UnsignedMessage } from '../protocol/melee-message';
import { openedPicks, type Round } from './play';

/** The type of move that a player owes in a round. */
export function owedBy({ step, battle }: Round, player: PlayerIndex): RoundMove['type'] {
  const isInVolley = step === 'pick' || step === 'open' || step === 'answers';
  return isInVolley && !isAfloat(boardOf(battle, player)) ? 'pass' : step;
}

function answersIn(round: Round): Answer[] {
  const { battle, me, fleet, secret } = round;
  const answers = [...boardOf(battle, me).answers];
  const earlier = answers.length;
  for (const cell of landingOn(battle, openedPicks(round), me)) {
    answers.push(prove(secret, answerShot(fleet, answers, cell)));
  }
  return answers.slice(earlier);
}

/** Nothing, while the player has yet to pick. */
function moveIn(round: Round): RoundMove | undefined {
  const { battle, me, secret, pick } = round;
  const type = owedBy(round, me);
  switch (type) {
    case 'fleet':
      return { type, commitment: commit(MELEE_RULES, commitmentContext(battle.id, me), secret) };
    case 'pick':
      return pick && { type, commitment: pickDigest(battle, { ...pick, player: me }, pick.salt) };
    case 'open':
      return pick && { type, ...pick };
    case 'answers':
      return { type, answers: answersIn(round) };
    case 'reveal':
      return { type, reveal: secret };
    case 'pass':
    case 'done':
      return { type };
  }
}

/**
 * All that this player says in a round. It follows from the journal alone, so an app that has
 * crashed says exactly the same again, and nothing is said that is not on disk.
 */
export function ownMessages(round: Round, hasLeft: boolean): UnsignedMessage[] {
  if (round.gaveUp) return [];
  const move = moveIn(round);
  const bodies: UnsignedMessage['body'][] = round.votes.map((out) => ({ type: 'vote', out }));
  if (move) bodies.unshift(move);
  if (hasLeft && !round.ending) bodies.push({ type: 'quit', from: round.round + (move ? 1 : 0) });
  const head = {
    melee: round.battle.id,
    author: round.me,
    round: round.round,
    players: playersIn(round.battle),
    seen: round.completed.map(messageId),
  };
  return bodies.map((body) => ({ ...head, body }));
}
