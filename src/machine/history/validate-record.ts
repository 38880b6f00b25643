import { formatCell } from '../../game/cell';
import { outcomeOf, type Outcome } from '../../game/outcome';
import { fail, succeed, type Result, type Failure } from '../../game/result';
import { rulesName } from '../../game/rules';
import { answersTo, type Transcript } from '../../game/transcript';
import { firstTurn, nextTurn, openerOf, otherSeat, sunkSeat } from '../../game/turn';
import type { MatchRecord } from '../match/record-saver';
import type { RecordSummary } from '../api/history-view';

/** A record of a match that could have been played, with the outcome that the audit gives it. */
export interface ValidRecord extends MatchRecord {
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

/** A failure reads as a clause, for the caller to say which record it is about. */
export function validateRecord(record: MatchRecord): Result<ValidRecord> {
  const foul = firstIllegalShot(record.transcript);
  if (foul) return foul;
  const outcome = outcomeOf(record.transcript, record.seat);
  return outcome ? succeed({ ...record, outcome }) : fail('record.unfinished');
}

export function summaryOf(id: string, record: ValidRecord): RecordSummary {
  const { seat, names, computer, endedAt, transcript } = record;
  const { result, reason, verdict, counts } = record.outcome;
  return {
    id,
    opponent: names[otherSeat(seat)],
    level: computer,
    endedAt,
    rules: transcript.rules.name,
    shots: answersTo(transcript, seat).length,
    result,
    reason,
    verdict,
    counts,
  };
}
