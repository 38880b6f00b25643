import { checkAnswer } from '../../game/check-answer';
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
import { answerShot } from '../../game/shots';
import type { Message } from '../protocol/message';

/** One seat's knowledge of one match. The chart's guards and actions are the functions below. */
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
  /** What the step under way has to send. */
  readonly outbox: readonly Message[];
}

export function openingPosition(terms: Terms, seat: Seat): MatchContext {
  const transcript = { ...terms, host: {}, guest: {}, exchanges: [] };
  // `assign` merges, so a rematch has to name whatever it clears.
  const cleared = { fleet: undefined, secret: undefined, aimed: undefined, outcome: undefined };
  return { ...cleared, seat, transcript, turn: turnOf(transcript), outbox: [] };
}

const mySide = (match: MatchContext): Side => match.transcript[match.seat];
export const theirSide = (match: MatchContext): Side => match.transcript[otherSeat(match.seat)];

export const isPlacing = (match: MatchContext): boolean =>
  !match.outcome && !mySide(match).commitment;

export const hasShots = (match: MatchContext): boolean => match.transcript.exchanges.length > 0;

/** Both fleets are committed, so that the match can have a result. */
export function hasBegun(match: MatchContext): boolean {
  return mySide(match).commitment !== undefined && theirSide(match).commitment !== undefined;
}

/** Nobody fires before both fleets are committed, or while a shot waits for its answer. */
export function nextToFire(match: MatchContext): Seat | undefined {
  return hasBegun(match) && match.aimed === undefined ? match.turn.by : undefined;
}

export function owesReveal(side: Side): boolean {
  return side.commitment !== undefined && side.reveal === undefined;
}

/** A side ends a match at most once, and not after its reveal, which says that it is over. */
export function mayGiveUp(side: Side): boolean {
  return !side.resigned && !side.claimed && !side.reveal;
}

/** Which final state fits. With no result, whoever gave up the win is behind and anyone else ahead. */
export function finalSide(match: MatchContext): 'ahead' | 'behind' | undefined {
  if (!match.outcome) return undefined;
  const { result } = match.outcome;
  const { resigned, absent } = mySide(match);
  return result === 'lose' || (result === 'none' && (resigned ?? absent)) ? 'behind' : 'ahead';
}

export function hasFiredAt(match: MatchContext, shooter: Seat, cell: Cell): boolean {
  return match.transcript.exchanges.some(
    ({ by, answer }) => by === shooter && answer.cell === cell,
  );
}

export function isLegal(match: MatchContext, layout: Layout): boolean {
  return checkFleet(match.transcript.rules, layout).ok;
}

export function canCommit(match: MatchContext, salts: readonly Hex[]): boolean {
  return match.fleet !== undefined && salts.length === saltsNeeded(match.transcript.rules);
}

export function acceptsCommitment(match: MatchContext, commitment: Commitment): boolean {
  return (
    !theirSide(match).commitment && commitment.ships.length === match.transcript.rules.ships.length
  );
}

export function acceptsAnswer(match: MatchContext, answer: Answer): boolean {
  if (answer.cell !== match.aimed) return false;
  return answer.result !== 'sunk' || answer.ship.index < match.transcript.rules.ships.length;
}

function send(match: MatchContext, message: Message): MatchContext {
  return { ...match, outbox: [...match.outbox, message] };
}

function judge(match: MatchContext): MatchContext {
  return { ...match, outcome: outcomeOf(match.transcript, match.seat) };
}

function note(match: MatchContext, seat: Seat, said: Side): MatchContext {
  const side = { ...match.transcript[seat], ...said };
  return judge({ ...match, transcript: { ...match.transcript, [seat]: side } });
}

export function recordTheirs(match: MatchContext, said: Side): MatchContext {
  return note(match, otherSeat(match.seat), said);
}

function recordOurs(match: MatchContext, message: Message, said: Side): MatchContext {
  return send(note(match, match.seat, said), message);
}

const earliness = (match: MatchContext): { early?: true } =>
  hasBegun(match) ? {} : { early: true };

export function resign(match: MatchContext): MatchContext {
  const early = earliness(match);
  return recordOurs(match, { type: 'resign', ...early }, { resigned: true, ...early });
}

export function takeResignation(match: MatchContext, early: true | undefined): MatchContext {
  return recordTheirs(match, { resigned: true, ...(early && { early }) });
}

export function claim(match: MatchContext, absent: true | undefined): MatchContext {
  const marks = { ...earliness(match), ...(absent && { absent }) };
  return recordOurs(match, { type: 'claim', ...marks }, { claimed: true, ...marks });
}

export function takeClaim(match: MatchContext, { early, absent }: Side): MatchContext {
  return recordTheirs(match, { claimed: true, ...(early && { early }), ...(absent && { absent }) });
}

/** The full audit is too slow for every shot, so it runs only when one may end the match. */
function exchange(match: MatchContext, by: Seat, answer: Answer, caught: boolean): MatchContext {
  const { rules, exchanges } = match.transcript;
  const turn = nextTurn(rules, match.turn, answer.result);
  const transcript = { ...match.transcript, exchanges: [...exchanges, { by, answer }] };
  const next = { ...match, turn, transcript };
  return caught || sunkSeat(turn) || match.outcome ? judge(next) : next;
}

export function arrange(match: MatchContext, layout: Layout): MatchContext {
  const fleet = checkFleet(match.transcript.rules, layout);
  return fleet.ok ? { ...match, fleet: fleet.value } : match;
}

export function commitFleet(match: MatchContext, salts: readonly Hex[]): MatchContext {
  if (!match.fleet) throw new Error('There is no fleet to commit to');
  const secret = saltFleet(match.fleet, salts);
  const commitment = commit(
    match.transcript.rules,
    contextOf(match.transcript, match.seat),
    secret,
  );
  return recordOurs({ ...match, secret }, { type: 'commit', commitment }, { commitment });
}

export function fire(match: MatchContext, cell: Cell): MatchContext {
  return send({ ...match, aimed: cell }, { type: 'shot', cell });
}

export function takeAnswer(match: MatchContext, answer: Answer): MatchContext {
  const sealed = sealedFleetOf(match.transcript, otherSeat(match.seat));
  if (!sealed) throw new Error('A shot was fired before their commitment');
  const cheat = checkAnswer(sealed, answersTo(match.transcript, match.seat), answer);
  return exchange({ ...match, aimed: undefined }, match.seat, answer, cheat !== undefined);
}

export function giveAnswer(match: MatchContext, cell: Cell): MatchContext {
  if (!match.fleet || !match.secret) throw new Error('A shot was taken before our commitment');
  const shooter = otherSeat(match.seat);
  const answer = prove(
    match.secret,
    answerShot(match.fleet, answersTo(match.transcript, shooter), cell),
  );
  return send(exchange(match, shooter, answer, false), { type: 'answer', answer });
}

/** Opens the whole fleet, once, if it was ever committed. */
export function revealFleet(match: MatchContext): MatchContext {
  const reveal = match.secret;
  return reveal && !mySide(match).reveal
    ? recordOurs(match, { type: 'reveal', reveal }, { reveal })
    : match;
}
