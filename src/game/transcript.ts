import type { SealedFleet } from './check-answer';
import { digest, type Answer, type Commitment, type Hex, type Reveal } from './commitment';
import type { Rules } from './rules';
import { isOnBoard, shipAt } from './ship';
import { firstTurn, nextTurn, openerOf, type Seat, type Turn } from './turn';
import type { Shot } from './shots';

/** What two players agreed on before a match. */
export interface Terms {
  readonly rules: Rules;
  readonly series: Hex;
  /** Counted from 1 within the series. */
  readonly number: number;
}

/** What one seat said in a match, apart from shots and answers. */
export interface Side {
  readonly commitment?: Commitment;
  readonly resigned?: boolean;
  /** It resigned or claimed before it had seen both commitments. */
  readonly early?: boolean;
  readonly claimed?: boolean;
  /** It claimed after being gone for so long that the other side may have claimed first. */
  readonly absent?: boolean;
  readonly reveal?: Reveal;
}

/** A shot by one seat, as the other answered it. */
export interface Exchange {
  readonly by: Seat;
  readonly answer: Answer;
}

/** Both sides' messages. A shot that was never answered is no part of it. */
export interface Transcript extends Terms, Readonly<Record<Seat, Side>> {
  readonly exchanges: readonly Exchange[];
}

/** Both sides contribute, so neither can make a series repeat an earlier one. */
export function seriesId(hostNonce: Hex, guestNonce: Hex): Hex {
  return digest('battleship.v1.series', hostNonce, guestNonce);
}

/** Binds a commitment to one seat in one match, so that it cannot be mirrored or reused. */
export function contextOf({ rules, series, number }: Terms, seat: Seat): string {
  return `${seat}/${rules.name}/${series}/${String(number)}`;
}

export function sealedFleetOf(transcript: Transcript, seat: Seat): SealedFleet | undefined {
  const { commitment } = transcript[seat];
  return (
    commitment && { rules: transcript.rules, context: contextOf(transcript, seat), commitment }
  );
}

/** The answers to one seat's shots. */
export function answersTo(transcript: Transcript, shooter: Seat): Answer[] {
  return transcript.exchanges.filter(({ by }) => by === shooter).map(({ answer }) => answer);
}

export function turnOf({ rules, number, exchanges }: Transcript): Turn {
  return exchanges.reduce(
    (turn, { answer }) => nextTurn(rules, turn, answer.result),
    firstTurn(rules, openerOf(number)),
  );
}

/** An answer without its proof. A cheat's ship that lies off the board is shown as a plain hit. */
export function shotOf(rules: Rules, answer: Answer): Shot {
  const { cell } = answer;
  if (answer.result !== 'sunk') return { cell, result: answer.result };
  const ship = shipAt(rules, answer.ship.index, answer.ship);
  return isOnBoard(ship) ? { cell, result: 'sunk', ship } : { cell, result: 'hit' };
}
