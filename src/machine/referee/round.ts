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
import type { Standing } from '../protocol/race-message';
import { drawSalts, type World } from '../runtime/environment';
import type { Entrant } from './remote-racer';

/** The countdown lasts as long as this many reloads, up to the usual three seconds. */
const COUNTDOWN = { reloads: 3, longestMs: 3000 };

/** One racer's own copy of the fleet. */
interface Lane {
  readonly shots: Shot[];
  /** Runs from an answer until the next shot may be answered. */
  reload?: unknown;
  held?: Cell;
}

export interface RoundParts extends RaceTerms {
  readonly world: World;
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
  private readonly lanes: ReadonlyMap<Entrant, Lane>;
  private countdown: unknown;

  constructor(
    entrants: readonly Entrant[],
    private readonly parts: RoundParts,
  ) {
    const { world } = parts;
    this.fleet = randomFleet(RACE_RULES, world.random);
    this.secret = saltFleet(this.fleet, drawSalts(world, RACE_RULES));
    this.lanes = new Map(entrants.map((entrant) => [entrant, { shots: [] }]));
  }

  get number(): number {
    return this.parts.number;
  }

  /** Those who could still win. */
  get contenders(): Entrant[] {
    return [...this.lanes.keys()].filter((one) => !one.left && this.partOf(one) === 'racing');
  }

  has(entrant: Entrant): boolean {
    return this.lanes.has(entrant);
  }

  progressOf(entrant: Entrant): Progress {
    return progressOf(this.lanes.get(entrant)?.shots ?? [], this.parts.misses);
  }

  partOf(entrant: Entrant): Standing['part'] {
    if (!this.has(entrant)) return 'waiting';
    const progress = this.progressOf(entrant);
    if (hasSunkAll(progress)) return 'won';
    if (isOut(progress)) return 'out';
    return this.phase === 'over' ? 'lost' : 'racing';
  }

  start(atLeastMs: number): void {
    const { world, race, number, misses, reloadMs } = this.parts;
    const commitment = commit(RACE_RULES, raceContext(race, number), this.secret);
    const wanted = Math.max(COUNTDOWN.reloads * reloadMs, Math.ceil(atLeastMs));
    const countdownMs = Math.min(wanted, COUNTDOWN.longestMs);
    const everyone = [...this.lanes.keys()];
    for (const one of everyone)
      one.tell({ type: 'round', number, misses, countdownMs, commitment });
    this.countdown = world.clock.setTimeout(() => {
      this.phase = 'racing';
      for (const one of everyone) one.tell({ type: 'go' });
      this.parts.moved();
    }, countdownMs);
  }

  /** A shot that comes during the reload waits for its end, so that jitter never costs one. */
  fire(entrant: Entrant, cell: Cell): void {
    const lane = this.lanes.get(entrant);
    if (!lane || this.phase !== 'racing' || !this.contenders.includes(entrant)) return;
    if (lane.held !== undefined || lane.shots.some((shot) => shot.cell === cell)) return;
    if (lane.reload === undefined) this.answer(entrant, lane, cell);
    else lane.held = cell;
  }

  finish(winner?: Entrant): void {
    this.stop();
    for (const one of this.lanes.keys()) one.total += pointsFor(one === winner);
    this.parts.ending();
    const finish = { type: 'finish', winner: winner?.id ?? 0, reveal: this.secret } as const;
    for (const one of this.lanes.keys()) one.tell(finish);
  }

  stop(): void {
    const { clock } = this.parts.world;
    this.phase = 'over';
    clock.clearTimeout(this.countdown);
    for (const { reload } of this.lanes.values()) clock.clearTimeout(reload);
  }

  private answer(entrant: Entrant, lane: Lane, cell: Cell): void {
    const shot = answerShot(this.fleet, lane.shots, cell);
    lane.shots.push(shot);
    lane.reload = this.parts.world.clock.setTimeout(() => {
      const { held } = lane;
      lane.reload = lane.held = undefined;
      if (held !== undefined) this.fire(entrant, held);
    }, this.parts.reloadMs);
    entrant.tell({ type: 'answer', answer: prove(this.secret, shot) });
    if (this.partOf(entrant) === 'won') this.finish(entrant);
    this.parts.moved();
  }
}
