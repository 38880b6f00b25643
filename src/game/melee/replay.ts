import { formatCell } from '../cell';
import type { Answer } from '../commitment';
import { fail, succeed, type Failure, type Result } from '../result';
import {
  MELEE_RULES,
  boardOf,
  newBattle,
  playersAfloat,
  withBoards,
  type Battle,
  type Pick,
  type PlayerIndex,
} from './battle';
import { finishVolley, landingOn, targetsOf } from './volley';

/** A battle's picks and answers, without the hits and points that follow from them. */
export interface BattleLog extends Omit<Battle, 'volleys'> {
  readonly volleys: readonly (readonly Pick[])[];
}

interface Replayed {
  /** Before each volley, and after the last. They hold answers and points, but no fleets. */
  readonly positions: readonly Battle[];
  readonly end: Battle;
}

/** A message counts players from 1. */
const at = ({ volleys }: Battle, player: PlayerIndex) => ({
  volley: volleys.length + 1,
  player: player + 1,
});

function firstIllegalPick(battle: Battle, picks: readonly Pick[]): Failure | undefined {
  const afloat = playersAfloat(battle);
  for (const pick of picks) {
    const where = { ...at(battle, pick.player), cell: formatCell(pick.cell) };
    if (afloat.length < 2 || !afloat.includes(pick.player)) return fail('record.late-pick', where);
    if (targetsOf(battle, pick).length === 0) return fail('record.pick-repeated', where);
  }
  return undefined;
}

const namesRealShip = (answer: Answer): boolean =>
  answer.result !== 'sunk' || answer.ship.index < MELEE_RULES.ships.length;

function replayVolley(log: BattleLog, before: Battle, picks: readonly Pick[]): Result<Battle> {
  const foul = firstIllegalPick(before, picks);
  if (foul) return foul;

  // Whoever is afloat and has no pick went out during this volley.
  const gone = playersAfloat(before).filter((one) => picks.every(({ player }) => player !== one));
  const owing = gone.find((player) => !log.boards[player]?.out);
  if (owing !== undefined) return fail('record.no-pick', at(before, owing));
  const battle = withBoards(before, (player) =>
    gone.includes(player) ? { out: log.boards[player]?.out } : undefined,
  );

  const answers: (readonly Answer[])[] = [];
  for (const [player, board] of log.boards.entries()) {
    const cells = landingOn(battle, picks, player);
    const given = board.answers
      .slice(boardOf(battle, player).answers.length)
      .slice(0, cells.length);
    const fits = cells.every((cell, i) => given[i]?.cell === cell) && given.every(namesRealShip);
    if (!fits) return fail('record.wrong-answers', at(battle, player));
    answers.push(given);
  }
  return succeed(finishVolley(battle, picks, (player) => answers[player] ?? []));
}

/** Plays a whole melee again by the rules, and scores it. Whether the answers are true is for the audit. */
export function replayBattle(log: BattleLog): Result<Replayed> {
  let battle = newBattle(log.id, log.boards.length);
  const positions = [battle];
  for (const picks of log.volleys) {
    const next = replayVolley(log, battle, picks);
    if (!next.ok) return next;
    battle = next.value;
    positions.push(battle);
  }
  const spare = log.boards.findIndex(
    ({ answers }, player) => answers.length > boardOf(battle, player).answers.length,
  );
  if (spare !== -1) return fail('record.spare-answers', { player: spare + 1 });
  const end = { ...log, volleys: battle.volleys };
  return playersAfloat(end).length > 1 ? fail('record.unfinished') : succeed({ positions, end });
}
