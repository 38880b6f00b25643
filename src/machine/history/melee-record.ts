import { audit } from '../../game/audit';
import {
  MELEE_RULES,
  boardOf,
  isAfloat,
  playersIn,
  sealedFleetOf,
  withBoards,
  type Battle,
  type PlayerIndex,
} from '../../game/melee/battle';
import { replayBattle, type BattleLog } from '../../game/melee/replay';
import { finalPoints, placeOf, survivalBonus, winnersOf } from '../../game/melee/standings';
import type { Verdict } from '../../game/outcome';
import { succeed, type Result } from '../../game/result';
import { shotOf } from '../../game/transcript';
import type { MeleeOutcome, MeleeReview, MeleeSummary } from '../api/history-view';
import { revealedShips } from '../match/to-view';
import type { MeleeRecord } from '../melee/record';

/** As much of a record as a file is trusted for: no hits, and no points. */
export interface UnscoredMelee extends Omit<MeleeRecord, 'battle'> {
  readonly battle: BattleLog;
}

export interface ValidMelee extends MeleeRecord {
  /** The battle before each of its volleys, and after the last. */
  readonly positions: readonly Battle[];
  readonly outcome: MeleeOutcome;
}

/** Puts out whoever finished with a fleet that fails the audit. */
function audited(battle: Battle): Battle {
  return withBoards(battle, (player, { answers, reveal, out }) => {
    const sealed = sealedFleetOf(battle, player);
    const cheat = sealed && !out ? audit(sealed, answers, reveal) : undefined;
    return cheat && { out: { why: 'cheated', cheat } };
  });
}

/** It is about the players who finished. */
function verdictOf(played: Battle, checked: Battle): Verdict {
  const finishers = playersIn(played).map((player) => boardOf(checked, player));
  if (finishers.some(({ out }) => out)) return 'cheated';
  return finishers.every(({ reveal }) => reveal) ? 'verified' : 'unverified';
}

export function validateMelee(record: UnscoredMelee): Result<ValidMelee> {
  const replayed = replayBattle(record.battle);
  if (!replayed.ok) return replayed;
  const { positions, end } = replayed.value;
  const battle = audited(end);
  const winners = winnersOf(battle);
  const result = winners.includes(record.me) ? 'win' : 'lose';
  const outcome = { result, winners, verdict: verdictOf(end, battle) } as const;
  return succeed({ ...record, battle, positions, outcome });
}

export function summariseMelee(id: string, record: ValidMelee): MeleeSummary {
  const { players, me, battle, endedAt, outcome } = record;
  return {
    kind: 'melee',
    id,
    endedAt,
    rivals: players.filter((_, player) => player !== me).map(({ name }) => name),
    shots: battle.volleys.flat().filter(({ player }) => player === me).length,
    place: placeOf(battle, me),
    points: finalPoints(battle)[me] ?? 0,
    result: outcome.result,
    verdict: outcome.verdict,
  };
}

export function meleeReview(record: ValidMelee, id?: string): MeleeReview {
  const { number, me, battle, positions, endedAt, outcome } = record;
  const points = finalPoints(battle);
  const players = record.players.map(({ name, computer, total }, player: PlayerIndex) => {
    const board = boardOf(battle, player);
    return {
      name,
      computer,
      me: player === me,
      place: placeOf(battle, player),
      points: points[player] ?? 0,
      bonus: survivalBonus(battle, player),
      total: total + (points[player] ?? 0),
      afloat: isAfloat(board),
      out: board.out,
      fleet: board.out ? undefined : revealedShips(MELEE_RULES, board),
      shots: board.answers.map((answer) => shotOf(MELEE_RULES, answer)),
      shotsAfter: positions.map((position) => boardOf(position, player).answers.length),
    };
  });
  return { recordKind: 'melee', id, number, endedAt, outcome, players, volleys: battle.volleys };
}
