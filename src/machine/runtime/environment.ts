import { SALT_BYTES, saltsNeeded, type Hex } from '../../game/commitment';
import type { Random } from '../../game/random';
import type { Rules } from '../../game/rules';
import type { Signatures } from './signatures';

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  setTimeout(task: () => void, delay: number): unknown;
  clearTimeout(timer: unknown): void;
}

/** What the charts may not reach for themselves. */
export interface Environment {
  readonly clock: Clock;
  readonly random: Random;
  /** Bytes from a cryptographic source, for salts, nonces and secrets. */
  secret(bytes: number): Hex;
  readonly signatures: Signatures;
}

/** Fresh salts for one commitment. */
export function randomSalts(env: Environment, rules: Rules): Hex[] {
  return Array.from({ length: saltsNeeded(rules) }, () => env.secret(SALT_BYTES));
}
