import { formatCell } from '../../game/cell';
import { outcomeOf, type Outcome } from '../../game/outcome';
import { fail, succeed, type Result, type Failure } from '../../game/result';
import { rulesName } from '../../game/rules';
import { answersTo, type Transcript } from '../../game/transcript';
import { firstTurn, nextTurn, openerOf, otherSeat, sunkSeat, type Seat } from '../../game/turn';
import type { MatchRecord } from '../match/record-saver';
import type { MatchReview, MatchSummary, TwoPlayersSummary } from '../api/history-view';
import { isExact, rateShots, unrated, type Shooting } from './rate-shots';
import { winChancesOf } from './win-chances';

export interface ValidMatch extends MatchRecord {
  readonly outcome: Outcome;
}

/** The audit takes for granted what the match chart enforces, and a file has met no chart. */
function firstIllegalShot({ rules, number, exchanges }: Transcript): Failure | undefined {
  const fired = { host: new Set<number>(), guest: new Set<number>() };
  let turn = firstTurn(rules, openerOf(number));
  for (const [index, { by, answer }] of exchanges.entries()) {
    const shot = { number: index + 1, cell: formatCell(answer.cell) };
    if (sunkSeat(turn)) return fail('record.shot-after-end', shot);
    if (by !== turn.by) return fail('record.shot-out-of-turn', shot);
    if (fired[by].has(answer.cell)) return fail('record.shot-repeated', shot);
    if (answer.result === 'sunk' && answer.ship.index >= rules.ships.length) {
      return fail('record.no-such-ship', { ...shot, rules: rulesName(rules.name) });
    }
    fired[by].add(answer.cell);
    turn = nextTurn(rules, turn, answer.result);
  }
  return undefined;
}

export function validateMatch(record: MatchRecord): Result<ValidMatch> {
  const foul = firstIllegalShot(record.transcript);
  if (foul) return foul;
  const outcome = outcomeOf(record.transcript, record.seat);
  return outcome ? succeed({ ...record, outcome }) : fail('record.unfinished');
}

export function summariseMatch(id: string, record: ValidMatch): MatchSummary {
  const { seat, names, computer, coached, endedAt, transcript } = record;
  const { result, reason, verdict, counts } = record.outcome;
  return {
    kind: 'match',
    id,
    opponent: names[otherSeat(seat)],
    level: computer,
    coached,
    endedAt,
    rules: transcript.rules.name,
    shots: answersTo(transcript, seat).length,
    result,
    reason,
    verdict,
    counts,
  };
}

/** It is a kind of its own, so that it stays out of the totals and bests of the profile's owner. */
export function summariseTwoPlayers(id: string, record: ValidMatch): TwoPlayersSummary {
  const { endedAt, rules, result, reason, verdict, counts } = summariseMatch(id, record);
  const shots = answersTo(record.transcript, result === 'lose' ? 'guest' : 'host').length;
  const outcome = { result, reason, verdict, counts };
  const { names, coached } = record;
  return { kind: 'two-players', id, names, coached, endedAt, rules, shots, ...outcome };
}

function shootingBy(seat: Seat, record: MatchRecord): Shooting {
  const { names, transcript, computer } = record;
  return {
    rules: transcript.rules,
    name: names[seat],
    answers: answersTo(transcript, seat),
    reveal: transcript[otherSeat(seat)].reveal,
    byExpert: computer === 'expert' && seat !== record.seat,
  };
}

export function* matchReviewSteps(record: ValidMatch, id?: string): Generator<MatchReview> {
  const { seat, endedAt, outcome } = record;
  const { rules, number } = record.transcript;
  const opener = openerOf(number);
  const sides = { me: shootingBy(seat, record), opponent: shootingBy(otherSeat(seat), record) };
  const [me, opponent] = [unrated(sides.me), unrated(sides.opponent)];
  let review: MatchReview = {
    recordKind: 'match',
    id,
    seat,
    opener,
    rules,
    endedAt,
    outcome,
    level: record.computer,
    twoPlayers: record.twoPlayers,
    coached: record.coached,
    exact: isExact(rules),
    me,
    opponent,
    winChances: winChancesOf({ rules, seat, opener, outcome, me, opponent }),
  };
  yield review;

  for (const side of ['me', 'opponent'] as const) {
    for (const shooting of rateShots(sides[side], review[side])) {
      review = { ...review, [side]: shooting };
      yield review;
    }
  }
}
