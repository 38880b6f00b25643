interface Waiting {
  readonly from: string;
  readonly deadline: NodeJS.Timeout;
}

/** Where connections wait until they have said what they came for: briefly, and only so many. */
export class Porch<Visitor> {
  private readonly waiting = new Map<Visitor, Waiting>();

  constructor(
    private readonly capacity: number,
    private readonly patienceMs: number,
    private readonly turnAway: (visitor: Visitor) => void,
  ) {}

  enter(visitor: Visitor, from: string): void {
    this.leave(visitor);
    const deadline = setTimeout(() => {
      this.expel(visitor);
    }, this.patienceMs);
    this.waiting.set(visitor, { from, deadline });
    if (this.waiting.size > this.capacity) this.expel(this.leastWelcome() ?? visitor);
  }

  leave(visitor: Visitor): void {
    clearTimeout(this.waiting.get(visitor)?.deadline);
    this.waiting.delete(visitor);
  }

  private expel(visitor: Visitor): void {
    this.leave(visitor);
    this.turnAway(visitor);
  }

  /** The oldest from the busiest address, so that idle connections cannot crowd a friend out. */
  private leastWelcome(): Visitor | undefined {
    const crowds = new Map<string, number>();
    for (const { from } of this.waiting.values()) crowds.set(from, (crowds.get(from) ?? 0) + 1);
    const most = Math.max(...crowds.values());
    return [...this.waiting].find(([, { from }]) => crowds.get(from) === most)?.[0];
  }
}
