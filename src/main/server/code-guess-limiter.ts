import { FIXED_LIMITS } from './limits';

/** The wrong room codes that each address has tried lately. Trying one again is no new guess. */
export class CodeGuessLimiter {
  private readonly wrong = new Map<string, Map<string, NodeJS.Timeout>>();

  constructor(private readonly allowed: number) {}

  isBlocked(origin: string): boolean {
    return (this.wrong.get(origin)?.size ?? 0) >= this.allowed;
  }

  note(origin: string, code: string): void {
    const codes = this.wrong.get(origin) ?? new Map<string, NodeJS.Timeout>();
    if (codes.has(code)) return;
    const expiry = setTimeout(() => {
      this.forgive(origin, code);
    }, FIXED_LIMITS.guessesKeptMs);
    this.wrong.set(origin, codes.set(code, expiry.unref()));
  }

  forgive(origin: string, code: string): void {
    const codes = this.wrong.get(origin);
    clearTimeout(codes?.get(code));
    codes?.delete(code);
    if (codes?.size === 0) this.wrong.delete(origin);
  }
}
