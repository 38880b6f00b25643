import type { Cell } from '../../game/cell';
import { saltFleet, type Reveal } from '../../game/commitment';
import type { Fleet } from '../../game/fleet';
import { RACE_RULES, hasSunkAll, isOut, progressOf, type Progress } from '../../game/race';
import { answerShot, type Shot } from '../../game/shots';
import { randomSalts, type Environment } from '../runtime/environment';
import type { RemoteRacer } from './remote-racer';

/** One racer's own copy of the hidden fleet. */
interface Board {
  readonly shots: readonly Shot[];
  readonly reloading?: boolean;
  /** A shot that came during the reload. It waits for the end, so that jitter never costs one. */
  readonly queued?: Cell;
}

/** One hidden fleet, and each racer's shots at it. */
export interface Round {
  readonly number: number;
  readonly misses: number;
  readonly countdownMs: number;
  readonly fleet: Fleet;
  /** What opens the commitment to the fleet. */
  readonly secret: Reveal;
  readonly boards: ReadonlyMap<RemoteRacer, Board>;
}

export function newRound(
  env: Environment,
  racers: readonly RemoteRacer[],
  terms: Pick<Round, 'number' | 'misses' | 'countdownMs' | 'fleet'>,
): Round {
  const secret = saltFleet(terms.fleet, randomSalts(env, RACE_RULES));
  return { ...terms, secret, boards: new Map(racers.map((one) => [one, { shots: [] }])) };
}

export const racersIn = (round: Round): RemoteRacer[] => [...round.boards.keys()];

export const boardOf = (round: Round, racer: RemoteRacer): Board =>
  round.boards.get(racer) ?? { shots: [] };

export const progressIn = (round: Round, racer: RemoteRacer): Progress =>
  progressOf(boardOf(round, racer).shots, round.misses);

export const winnerOf = (round: Round): RemoteRacer | undefined =>
  racersIn(round).find((one) => hasSunkAll(progressIn(round, one)));

/** Those who could still win. */
export const contendersIn = (round: Round): RemoteRacer[] =>
  racersIn(round).filter((one) => !one.left && !isOut(progressIn(round, one)));

export function mayFire(round: Round, racer: RemoteRacer, cell: Cell): boolean {
  const { shots, queued } = boardOf(round, racer);
  const isNew = !shots.some((shot) => shot.cell === cell);
  return isNew && queued === undefined && contendersIn(round).includes(racer);
}

function withBoard(round: Round, racer: RemoteRacer, board: Board): Round {
  return { ...round, boards: new Map(round.boards).set(racer, board) };
}

export function fire(round: Round, racer: RemoteRacer, cell: Cell): Round {
  const { shots } = boardOf(round, racer);
  const shot = answerShot(round.fleet, shots, cell);
  return withBoard(round, racer, { shots: [...shots, shot], reloading: true });
}

export const queueShot = (round: Round, racer: RemoteRacer, cell: Cell): Round =>
  withBoard(round, racer, { ...boardOf(round, racer), queued: cell });

export const endReload = (round: Round, racer: RemoteRacer): Round =>
  withBoard(round, racer, { shots: boardOf(round, racer).shots });
