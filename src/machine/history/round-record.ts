import { formatCell } from '../../game/cell';
import {
  RACE_RULES,
  hasSunkAll,
  isOut,
  judgeRound,
  progressOf,
  type RoundOutcome,
  type RoundSeen,
} from '../../game/race';
import { fail, succeed, type Failure, type Result } from '../../game/result';
import { rulesName } from '../../game/rules';
import type { RoundReview, RoundSummary } from '../api/history-view';
import type { RoundRecord } from '../race/round-saver';
import { isExact, rateShots, unrated } from './rate-shots';

export interface ValidRound extends RoundRecord {
  readonly outcome: RoundOutcome;
}

/** The audit takes for granted what the race chart enforces, and a file has met no chart. */
function firstIllegalShot({ answers, misses }: RoundSeen): Failure | undefined {
  for (const [index, answer] of answers.entries()) {
    const shot = { number: index + 1, cell: formatCell(answer.cell) };
    const earlier = answers.slice(0, index);
    const progress = progressOf(earlier, misses);
    if (hasSunkAll(progress) || isOut(progress)) return fail('record.shot-after-end', shot);
    if (earlier.some(({ cell }) => cell === answer.cell)) return fail('record.shot-repeated', shot);
    if (answer.result === 'sunk' && answer.ship.index >= RACE_RULES.ships.length) {
      return fail('record.no-such-ship', { ...shot, rules: rulesName(RACE_RULES.name) });
    }
  }
  return undefined;
}

export function validateRound(record: RoundRecord): Result<ValidRound> {
  const foul = firstIllegalShot(record.round);
  if (foul) return foul;
  const outcome = judgeRound(record.round, false);
  return outcome ? succeed({ ...record, outcome }) : fail('record.unfinished');
}

export function summariseRound(id: string, record: ValidRound): RoundSummary {
  const { endedAt, seconds } = record;
  const { result, reason, verdict } = record.outcome;
  const rivals = record.rivals.map(({ name }) => name);
  const shots = record.round.answers.length;
  return { kind: 'round', id, rivals, endedAt, shots, seconds, result, reason, verdict };
}

export function* roundReviewSteps(record: ValidRound, id?: string): Generator<RoundReview> {
  const { name, endedAt, outcome, rivals, seconds } = record;
  const { number, misses, answers, finish } = record.round;
  const shooting = { rules: RACE_RULES, name, answers, reveal: finish?.reveal };
  const review: RoundReview = {
    recordKind: 'round',
    id,
    rules: RACE_RULES,
    round: number,
    misses,
    endedAt,
    outcome,
    rivals,
    seconds,
    exact: isExact(RACE_RULES),
    me: unrated(shooting),
  };
  yield review;
  for (const me of rateShots(shooting, review.me)) yield { ...review, me };
}
