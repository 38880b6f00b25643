import { formatCell } from '../../game/cell';
import { outcomeOf, type Outcome } from '../../game/outcome';
import { fail, succeed, type Result } from '../../game/result';
import { answersTo, type Transcript } from '../../game/transcript';
import { firstTurn, nextTurn, openerOf, otherSeat, sunkSeat } from '../../game/turn';
import type { MatchRecord } from '../match/record-saver';
import type { RecordSummary } from '../api/history-view';

/** A record of a match that could have been played, with the outcome that the audit gives it. */
export interface ValidRecord extends MatchRecord {
  readonly outcome: Outcome;
}

/** The audit takes for granted what the match chart enforces, and a file has met no chart. */
function firstIllegalShot({ rules, number, exchanges }: Transcript): string | undefined {
  const fired = { host: new Set<number>(), guest: new Set<number>() };
  let turn = firstTurn(rules, openerOf(number));
  for (const [index, { by, answer }] of exchanges.entries()) {
    const shot = `shot ${String(index + 1)}, at ${formatCell(answer.cell)},`;
    if (sunkSeat(turn)) return `${shot} comes after the end of the game`;
    if (by !== turn.by) return `${shot} is out of turn`;
    if (fired[by].has(answer.cell)) return `${shot} repeats an earlier shot`;
    if (answer.result === 'sunk' && answer.ship.index >= rules.ships.length) {
      return `${shot} sinks a ship that a ${rules.name} fleet does not have`;
    }
    fired[by].add(answer.cell);
    turn = nextTurn(rules, turn, answer.result);
  }
  return undefined;
}

/** A failure's message is a clause, for the caller to say which record it is about. */
export function validateRecord(record: MatchRecord): Result<ValidRecord, 'foul' | 'unfinished'> {
  const foul = firstIllegalShot(record.transcript);
  if (foul !== undefined) return fail('foul', foul);
  const outcome = outcomeOf(record.transcript, record.seat);
  return outcome ? succeed({ ...record, outcome }) : fail('unfinished', 'its game never ended');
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
