import { serverCause, type LinkError } from '../protocol/link-error';
import type { Clock } from '../runtime/environment';

/** Long enough for a forwarded port to be opened again. */
const VACANT_FOR_MS = 10_000;

/** A referee keeps nothing on disk, so whoever answers in this way is not the one that we met. */
function isDifferentReferee(error: LinkError | undefined): boolean {
  const final: unknown[] = ['unknown-series', 'out-of-step', 'certificate', 'server-only'];
  return final.includes(error?.code) || serverCause(error) === 'no-such-room';
}

/** The computer answers, and nothing is on the port. A path that is cut or silent is not this. */
const isPortClosed = (error: LinkError | undefined): boolean =>
  error?.code === 'nobody-listening' || serverCause(error) === 'absent';

/** Tells a referee that has gone for good from one that is only out of reach. */
export class RefereeLiveness {
  isRefereeGone = false;
  private last: LinkError | undefined;
  private vacantSince: number | undefined;

  constructor(private readonly clock: Clock) {}

  /** Only a new failure counts: while attempts go unanswered, the link still shows its last. */
  follow(error: LinkError | undefined): void {
    if (error === this.last) return;
    this.last = error;
    const now = this.clock.now();
    this.vacantSince = isPortClosed(error) ? (this.vacantSince ?? now) : undefined;
    this.isRefereeGone =
      isDifferentReferee(error) || now - (this.vacantSince ?? now) >= VACANT_FOR_MS;
  }
}
