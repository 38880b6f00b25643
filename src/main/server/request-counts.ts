import type { Clock } from '../../machine/runtime/environment';
import { FIXED_LIMITS } from './limits';

/**
 * Limits the HTTP requests of each address. A proxy sends everyone's over the same few connections,
 * so a limit on a connection would not do. All counts are forgotten together, which bounds their memory.
 */
export class RequestCounts {
  private readonly counts = new Map<string, number>();
  private since = -Infinity;

  constructor(private readonly clock: Clock) {}

  /** Counts one more request, and says whether it is within the limit. */
  take(origin: string): boolean {
    if (this.clock.now() - this.since >= FIXED_LIMITS.webRequestsKeptMs) {
      this.counts.clear();
      this.since = this.clock.now();
    }
    const count = (this.counts.get(origin) ?? 0) + 1;
    this.counts.set(origin, count);
    return count <= FIXED_LIMITS.webRequests;
  }
}
