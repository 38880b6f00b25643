import { checkAnswer } from '../../game/audit';
import type { Cell } from '../../game/cell';
import {
  commit,
  prove,
  saltFleet,
  saltsNeeded,
  type Answer,
  type Commitment,
  type Hex,
  type Reveal,
} from '../../game/commitment';
import { checkFleet, type Fleet, type Layout } from '../../game/fleet';
import { outcomeOf, type Outcome } from '../../game/outcome';
import {
  answersTo,
  contextOf,
  sealedFleetOf,
  turnOf,
  type Side,
  type Terms,
  type Transcript,
} from '../../game/transcript';
import { nextTurn, otherSeat, sunkSeat, type Seat, type Turn } from '../../game/turn';
import { answerShot } from '../../game/waters';
import type { Message } from '../protocol/message';

/** One seat's knowledge of a match: the match chart's context. */
export interface MatchContext {
  readonly seat: Seat;
  readonly transcript: Transcript;
  readonly turn: Turn;
  readonly fleet?: Fleet;
  /** What opens this seat's commitment. */
  readonly secret?: Reveal;
  /** The shot that waits for its answer. */
  readonly aimed?: Cell;
  readonly outcome?: Outcome;
  /** Every message that this seat has sent in the match, oldest first. */
  readonly sent: readonly Message[];
}

export function openingPosition(terms: Terms, seat: Seat): MatchContext {
  const transcript = { ...terms, host: {}, guest: {}, exchanges: [] };
  return { seat, transcript, turn: turnOf(transcript), sent: [] };
}

const mySide = (p: MatchContext): Side => p.transcript[p.seat];
export const theirSide = (p: MatchContext): Side => p.transcript[otherSeat(p.seat)];

/** Both fleets are committed, so that the match can have a result. */
export function hasBegun(p: MatchContext): boolean {
  return mySide(p).commitment !== undefined && theirSide(p).commitment !== undefined;
}

/** Nobody fires before both fleets are committed, or while a shot waits for its answer. */
export function nextToFire(p: MatchContext): Seat | undefined {
  return hasBegun(p) && p.aimed === undefined ? p.turn.by : undefined;
}

export function owesReveal(side: Side): boolean {
  return side.commitment !== undefined && side.reveal === undefined;
}

/** A side ends a match at most once, and not after its reveal, which says that it is over. */
export function mayGiveUp(side: Side): boolean {
  return !side.resigned && !side.claimed && !side.reveal;
}

/** Which final state fits. With no result, whoever resigned is behind and anyone else is ahead. */
export function finalSide(p: MatchContext): 'ahead' | 'behind' | undefined {
  if (!p.outcome) return undefined;
  const { result } = p.outcome;
  return result === 'lose' || (result === 'none' && mySide(p).resigned) ? 'behind' : 'ahead';
}

export function hasFiredAt(p: MatchContext, shooter: Seat, cell: Cell): boolean {
  return p.transcript.exchanges.some(({ by, answer }) => by === shooter && answer.cell === cell);
}

export function isLegal(p: MatchContext, layout: Layout): boolean {
  return checkFleet(p.transcript.rules, layout).ok;
}

export function canCommit(p: MatchContext, salts: readonly Hex[]): boolean {
  return p.fleet !== undefined && salts.length === saltsNeeded(p.transcript.rules);
}

export function acceptsCommitment(p: MatchContext, commitment: Commitment): boolean {
  return !theirSide(p).commitment && commitment.ships.length === p.transcript.rules.ships.length;
}

export function acceptsAnswer(p: MatchContext, answer: Answer): boolean {
  if (answer.cell !== p.aimed) return false;
  return answer.result !== 'sunk' || answer.ship.index < p.transcript.rules.ships.length;
}

function send(p: MatchContext, message: Message): MatchContext {
  return { ...p, sent: [...p.sent, message] };
}

function judge(p: MatchContext): MatchContext {
  return { ...p, outcome: outcomeOf(p.transcript, p.seat) };
}

function note(p: MatchContext, seat: Seat, said: Side): MatchContext {
  const side = { ...p.transcript[seat], ...said };
  return judge({ ...p, transcript: { ...p.transcript, [seat]: side } });
}

export function recordTheirs(p: MatchContext, said: Side): MatchContext {
  return note(p, otherSeat(p.seat), said);
}

function recordOurs(p: MatchContext, message: Message, said: Side): MatchContext {
  return send(note(p, p.seat, said), message);
}

const earliness = (p: MatchContext): { early?: true } => (hasBegun(p) ? {} : { early: true });

export function resign(p: MatchContext): MatchContext {
  const early = earliness(p);
  return recordOurs(p, { type: 'resign', ...early }, { resigned: true, ...early });
}

export function takeResignation(p: MatchContext, early: true | undefined): MatchContext {
  return recordTheirs(p, { resigned: true, ...(early && { early }) });
}

export function claim(p: MatchContext): MatchContext {
  const early = earliness(p);
  return recordOurs(p, { type: 'claim', ...early }, { claimed: true, ...early });
}

export function takeClaim(p: MatchContext, early: true | undefined): MatchContext {
  return recordTheirs(p, { claimed: true, ...(early && { early }) });
}

/** The full audit is too slow for every shot, so it runs only when one may end the match. */
function exchange(p: MatchContext, by: Seat, answer: Answer, caught: boolean): MatchContext {
  const { rules, exchanges } = p.transcript;
  const turn = nextTurn(rules, p.turn, answer.result);
  const transcript = { ...p.transcript, exchanges: [...exchanges, { by, answer }] };
  const next = { ...p, turn, transcript };
  return caught || sunkSeat(turn) || p.outcome ? judge(next) : next;
}

export function arrange(p: MatchContext, layout: Layout): MatchContext {
  const fleet = checkFleet(p.transcript.rules, layout);
  return fleet.ok ? { ...p, fleet: fleet.value } : p;
}

export function commitFleet(p: MatchContext, salts: readonly Hex[]): MatchContext {
  if (!p.fleet) throw new Error('There is no fleet to commit to');
  const secret = saltFleet(p.fleet, salts);
  const commitment = commit(p.transcript.rules, contextOf(p.transcript, p.seat), secret);
  return recordOurs({ ...p, secret }, { type: 'commit', commitment }, { commitment });
}

export function fire(p: MatchContext, cell: Cell): MatchContext {
  return send({ ...p, aimed: cell }, { type: 'shot', cell });
}

export function takeAnswer(p: MatchContext, answer: Answer): MatchContext {
  const sealed = sealedFleetOf(p.transcript, otherSeat(p.seat));
  if (!sealed) throw new Error('A shot was fired before their commitment');
  const cheat = checkAnswer(sealed, answersTo(p.transcript, p.seat), answer);
  return exchange({ ...p, aimed: undefined }, p.seat, answer, cheat !== undefined);
}

export function giveAnswer(p: MatchContext, cell: Cell): MatchContext {
  if (!p.fleet || !p.secret) throw new Error('A shot was taken before our commitment');
  const shooter = otherSeat(p.seat);
  const answer = prove(p.secret, answerShot(p.fleet, answersTo(p.transcript, shooter), cell));
  return send(exchange(p, shooter, answer, false), { type: 'answer', answer });
}

/** Opens the whole fleet, once, if it was ever committed. */
export function revealFleet(p: MatchContext): MatchContext {
  const reveal = p.secret;
  return reveal && !mySide(p).reveal ? recordOurs(p, { type: 'reveal', reveal }, { reveal }) : p;
}
