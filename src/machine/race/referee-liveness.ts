import { serverCause, type Problem } from '../protocol/link-error';
import type { Clock } from '../runtime/environment';

/** Long enough for a forwarded port to be opened again. */
const VACANT_FOR_MS = 10_000;

/** A referee keeps nothing on disk, so whoever answers in this way is not the one that we met. */
function isAnother(problem: Problem | undefined): boolean {
  const final: unknown[] = ['unknown-series', 'out-of-step', 'certificate', 'server-only'];
  return final.includes(problem?.code) || serverCause(problem) === 'no-such-room';
}

/** The computer answers, and nothing is on the port. A path that is cut or silent is not this. */
const isVacant = (problem: Problem | undefined): boolean =>
  problem?.code === 'nobody-listening' || serverCause(problem) === 'absent';

/** Tells a referee that has gone for good from one that is only out of reach. */
export class Vigil {
  isRefereeGone = false;
  private last: Problem | undefined;
  private vacantSince: number | undefined;

  constructor(private readonly clock: Clock) {}

  /** Only a new failure counts: while attempts go unanswered, the link still shows its last. */
  follow(problem: Problem | undefined): void {
    if (problem === this.last) return;
    this.last = problem;
    const now = this.clock.now();
    this.vacantSince = isVacant(problem) ? (this.vacantSince ?? now) : undefined;
    this.isRefereeGone = isAnother(problem) || now - (this.vacantSince ?? now) >= VACANT_FOR_MS;
  }
}
