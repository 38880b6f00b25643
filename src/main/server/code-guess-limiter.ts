import type { Clock } from '../../machine/runtime/environment';
import { FIXED_LIMITS } from './limits';

/** The wrong room codes that each address has tried lately. Trying one again is no new guess. */
export class CodeGuessLimiter {
  private readonly wrong = new Map<string, Map<string, unknown>>();

  constructor(
    private readonly allowed: number,
    private readonly clock: Clock,
  ) {}

  isBlocked(origin: string): boolean {
    return (this.wrong.get(origin)?.size ?? 0) >= this.allowed;
  }

  note(origin: string, code: string): void {
    const codes = this.wrong.get(origin) ?? new Map<string, unknown>();
    if (codes.has(code)) return;
    const expiry = this.clock.setTimeout(() => {
      this.forgive(origin, code);
    }, FIXED_LIMITS.guessesKeptMs);
    this.wrong.set(origin, codes.set(code, expiry));
  }

  forgive(origin: string, code: string): void {
    const codes = this.wrong.get(origin);
    this.clock.clearTimeout(codes?.get(code));
    codes?.delete(code);
    if (codes?.size === 0) this.wrong.delete(origin);
  }
}
