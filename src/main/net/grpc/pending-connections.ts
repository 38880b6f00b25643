import type { Clock } from '../../../machine/runtime/environment';

interface Waiting {
  readonly from: string;
  readonly deadline: unknown;
}

/** Where connections wait until they have said what they came for: briefly, and only so many. */
export class PendingConnections<Peer> {
  private readonly waiting = new Map<Peer, Waiting>();

  constructor(
    private readonly clock: Clock,
    private readonly capacity: number,
    private readonly patienceMs: number,
    private readonly evict: (peer: Peer) => void,
  ) {}

  enter(peer: Peer, from: string, patienceMs = this.patienceMs): void {
    this.leave(peer);
    const deadline = this.clock.setTimeout(() => {
      this.expel(peer);
    }, patienceMs);
    this.waiting.set(peer, { from, deadline });
    if (this.waiting.size > this.capacity) this.expel(this.nextToEvict() ?? peer);
  }

  leave(peer: Peer): void {
    this.clock.clearTimeout(this.waiting.get(peer)?.deadline);
    this.waiting.delete(peer);
  }

  private expel(peer: Peer): void {
    this.leave(peer);
    this.evict(peer);
  }

  /** The oldest from the busiest address, so that idle connections cannot crowd a friend out. */
  private nextToEvict(): Peer | undefined {
    const crowds = new Map<string, number>();
    for (const { from } of this.waiting.values()) crowds.set(from, (crowds.get(from) ?? 0) + 1);
    const most = Math.max(...crowds.values());
    return [...this.waiting].find(([, { from }]) => crowds.get(from) === most)?.[0];
  }
}
