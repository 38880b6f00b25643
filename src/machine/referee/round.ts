import type { Cell } from '../../game/cell';
import { commit, prove, saltFleet, type Hex, type Reveal } from '../../game/commitment';
import { randomFleet, type Fleet } from '../../game/fleet';
import {
  RACE_RULES,
  hasSunkAll,
  isOut,
  pointsFor,
  progressOf,
  raceContext,
  type Progress,
  type RaceTerms,
} from '../../game/race';
import { answerShot, type Shot } from '../../game/waters';
import type { RosterEntry } from '../protocol/race-message';
import { randomSalts, type Environment } from '../runtime/environment';
import type { RemoteRacer } from './remote-racer';

/** The countdown lasts as long as this many reloads, up to the usual three seconds. */
const COUNTDOWN = { reloads: 3, longestMs: 3000 };

/** One racer's own copy of the fleet. */
interface RacerBoard {
  readonly shots: Shot[];
  /** Runs from an answer until the next shot may be answered. */
  reload?: unknown;
  queuedShot?: Cell;
}

export interface RoundDeps extends RaceTerms {
  readonly env: Environment;
  readonly race: Hex;
  readonly number: number;
  /** A shot has been answered, or the countdown is over. */
  moved(): void;
  /** The last chance to tell racers anything before they hear that the round is over. */
  ending(): void;
}

/** Hides one fleet, and answers each racer's shots at it. Shots are taken one at a time. */
export class Round {
  phase: 'countdown' | 'racing' | 'over' = 'countdown';
  private readonly fleet: Fleet;
  private readonly secret: Reveal;
  private readonly boards: ReadonlyMap<RemoteRacer, RacerBoard>;
  private countdown: unknown;

  constructor(
    racers: readonly RemoteRacer[],
    private readonly deps: RoundDeps,
  ) {
    const { env } = deps;
    this.fleet = randomFleet(RACE_RULES, env.random);
    this.secret = saltFleet(this.fleet, randomSalts(env, RACE_RULES));
    this.boards = new Map(racers.map((racer) => [racer, { shots: [] }]));
  }

  get number(): number {
    return this.deps.number;
  }

  /** Those who could still win. */
  get contenders(): RemoteRacer[] {
    return [...this.boards.keys()].filter((one) => !one.left && this.partOf(one) === 'racing');
  }

  has(racer: RemoteRacer): boolean {
    return this.boards.has(racer);
  }

  progressOf(racer: RemoteRacer): Progress {
    return progressOf(this.boards.get(racer)?.shots ?? [], this.deps.misses);
  }

  partOf(racer: RemoteRacer): RosterEntry['part'] {
    if (!this.has(racer)) return 'waiting';
    const progress = this.progressOf(racer);
    if (hasSunkAll(progress)) return 'won';
    if (isOut(progress)) return 'out';
    return this.phase === 'over' ? 'lost' : 'racing';
  }

  start(atLeastMs: number): void {
    const { env, race, number, misses, reloadMs } = this.deps;
    const commitment = commit(RACE_RULES, raceContext(race, number), this.secret);
    const wanted = Math.max(COUNTDOWN.reloads * reloadMs, Math.ceil(atLeastMs));
    const countdownMs = Math.min(wanted, COUNTDOWN.longestMs);
    const everyone = [...this.boards.keys()];
    for (const one of everyone)
      one.send({ type: 'round', number, misses, countdownMs, commitment });
    this.countdown = env.clock.setTimeout(() => {
      this.phase = 'racing';
      for (const one of everyone) one.send({ type: 'go' });
      this.deps.moved();
    }, countdownMs);
  }

  /** A shot that comes during the reload waits for its end, so that jitter never costs one. */
  fire(racer: RemoteRacer, cell: Cell): void {
    const board = this.boards.get(racer);
    if (!board || this.phase !== 'racing' || !this.contenders.includes(racer)) return;
    if (board.queuedShot !== undefined || board.shots.some((shot) => shot.cell === cell)) return;
    if (board.reload === undefined) this.answer(racer, board, cell);
    else board.queuedShot = cell;
  }

  finish(winner?: RemoteRacer): void {
    this.stop();
    for (const one of this.boards.keys()) one.total += pointsFor(one === winner);
    this.deps.ending();
    const finish = { type: 'finish', winner: winner?.id ?? 0, reveal: this.secret } as const;
    for (const one of this.boards.keys()) one.send(finish);
  }

  stop(): void {
    const { clock } = this.deps.env;
    this.phase = 'over';
    clock.clearTimeout(this.countdown);
    for (const { reload } of this.boards.values()) clock.clearTimeout(reload);
  }

  private answer(racer: RemoteRacer, board: RacerBoard, cell: Cell): void {
    const shot = answerShot(this.fleet, board.shots, cell);
    board.shots.push(shot);
    board.reload = this.deps.env.clock.setTimeout(() => {
      const { queuedShot } = board;
      board.reload = board.queuedShot = undefined;
      if (queuedShot !== undefined) this.fire(racer, queuedShot);
    }, this.deps.reloadMs);
    racer.send({ type: 'answer', answer: prove(this.secret, shot) });
    if (this.partOf(racer) === 'won') this.finish(racer);
    this.deps.moved();
  }
}
