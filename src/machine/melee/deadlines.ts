import { MELEE_TIMES } from '../../game/melee/times';
import type { Clock } from '../runtime/environment';
import type { Round } from './play';

const { pickMs, returnMs, catchUpMs, voteMs } = MELEE_TIMES;
export const OWED_WITHIN_MS = returnMs + catchUpMs;
/** The session looks once a second, so a longer gap than this was a sleep. */
const SLEEP_MS = 5000;
/** A wait that is shorter than this is not worth a countdown. */
const LATE_MS = 4000;

export const toSeconds = (ms: number): number => Math.max(0, Math.ceil(ms / 1000));

/** Times each round by this player's own clock. No two clocks need to agree. */
export class Deadlines {
  private awakeSince: number;
  private lastLook: number;
  /** The latest deadline that has been acted on. */
  private met = { startedAt: 0, round: 0, deadline: 0 };

  constructor(private readonly clock: Clock) {
    this.awakeSince = this.lastLook = clock.now();
  }

  get awakeMs(): number {
    return this.clock.now() - this.awakeSince;
  }

  noticeSleep(): void {
    const now = this.clock.now();
    if (Math.abs(now - this.lastLook) > SLEEP_MS) this.awakeSince = now;
    this.lastLook = now;
  }

  /** A player who was away has their time again, as far as the others will wait. */
  msToPick(round: Round): number {
    const sinceStart = this.elapsed(round);
    return Math.min(pickMs - Math.min(sinceStart, this.awakeMs), pickMs + returnMs - sinceStart);
  }

  /** A deadline that has passed and is yet to be acted on, counted from 1. */
  due(round: Round): number | undefined {
    const passed = this.passed(round);
    return passed > this.metIn(round) && this.awakeMs >= catchUpMs ? passed : undefined;
  }

  markMet({ round, startedAt }: Round, deadline: number): void {
    this.met = { round, startedAt, deadline };
  }

  /** Until the next deadline, or the next that puts out a player who owes a vote. */
  secondsLeft(round: Round, owed: 'move' | 'vote'): number {
    const deadline = Math.max(this.metIn(round), owed === 'vote' ? 1 : 0);
    const ms = this.firstMs(round) + deadline * voteMs - this.elapsed(round);
    return toSeconds(Math.max(ms, catchUpMs - this.awakeMs));
  }

  isLate(round: Round): boolean {
    return this.elapsed(round) > this.firstMs(round) - OWED_WITHIN_MS + LATE_MS;
  }

  private metIn({ round, startedAt }: Round): number {
    return this.met.round === round && this.met.startedAt === startedAt ? this.met.deadline : 0;
  }

  private firstMs({ step }: Round): number {
    return OWED_WITHIN_MS + (step === 'pick' ? pickMs : 0);
  }

  private passed(round: Round): number {
    return Math.max(0, 1 + Math.floor((this.elapsed(round) - this.firstMs(round)) / voteMs));
  }

  /** A start that lies ahead means that the clock has been set back. */
  private elapsed({ startedAt }: Round): number {
    const now = this.clock.now();
    return startedAt > now ? this.awakeMs : now - startedAt;
  }
}
