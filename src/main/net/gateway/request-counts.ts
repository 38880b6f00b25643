import type { Clock } from '../../../machine/runtime/environment';
import { WEB_LIMITS } from './limits';

/** Limits the HTTP requests of each address. All counts are forgotten together, which bounds their memory. */
export class RequestCounts {
  private readonly counts = new Map<string, number>();
  private since = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly limit: number,
  ) {}

  /** Counts one more request, and says whether it is within the limit. */
  take(address: string): boolean {
    if (this.clock.now() - this.since >= WEB_LIMITS.requestsKeptMs) {
      this.counts.clear();
      this.since = this.clock.now();
    }
    const count = (this.counts.get(address) ?? 0) + 1;
    this.counts.set(address, count);
    return count <= this.limit;
  }
}
