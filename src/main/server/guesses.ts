import { FIXED_LIMITS } from './limits';

/** The wrong room codes that each address has tried lately. Trying one again is no new guess. */
export class Guesses {
  private readonly wrong = new Map<string, Set<string>>();

  constructor(private readonly allowed: number) {}

  areSpent(origin: string): boolean {
    return (this.wrong.get(origin)?.size ?? 0) >= this.allowed;
  }

  note(origin: string, code: string): void {
    const codes = this.wrong.get(origin) ?? new Set();
    if (codes.has(code)) return;
    this.wrong.set(origin, codes.add(code));
    setTimeout(() => {
      codes.delete(code);
      if (codes.size === 0) this.wrong.delete(origin);
    }, FIXED_LIMITS.guessesKeptMs).unref();
  }
}
