interface Waiting {
  readonly from: string;
  readonly deadline: NodeJS.Timeout;
}

/** Where connections wait until they have said what they came for: briefly, and only so many. */
export class PendingConnections<Visitor> {
  private readonly waiting = new Map<Visitor, Waiting>();

  constructor(
    private readonly capacity: number,
    private readonly patienceMs: number,
    private readonly evict: (peer: Visitor) => void,
  ) {}

  enter(peer: Visitor, from: string): void {
    this.leave(peer);
    const deadline = setTimeout(() => {
      this.expel(peer);
    }, this.patienceMs);
    this.waiting.set(peer, { from, deadline });
    if (this.waiting.size > this.capacity) this.expel(this.nextToEvict() ?? peer);
  }

  leave(peer: Visitor): void {
    clearTimeout(this.waiting.get(peer)?.deadline);
    this.waiting.delete(peer);
  }

  private expel(peer: Visitor): void {
    this.leave(peer);
    this.evict(peer);
  }

  /** The oldest from the busiest address, so that idle connections cannot crowd a friend out. */
  private nextToEvict(): Visitor | undefined {
    const crowds = new Map<string, number>();
    for (const { from } of this.waiting.values()) crowds.set(from, (crowds.get(from) ?? 0) + 1);
    const most = Math.max(...crowds.values());
    return [...this.waiting].find(([, { from }]) => crowds.get(from) === most)?.[0];
  }
}
