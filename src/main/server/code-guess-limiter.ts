import { AddressGuesses, type Answer, type Guess, type GuessRules } from './address-guesses';
import { FIXED_LIMITS } from './limits';

/** Stands for every address that there is no room to tell apart. */
const THE_REST = '';

/** Slows down the addresses that try wrong room codes, and locks none of them out. */
export class CodeGuessLimiter {
  private readonly byOrigin = new Map<string, AddressGuesses>();

  constructor(private readonly rules: GuessRules) {}

  /** A guest who waits for its host asks for one room again and again, which is no new guess. */
  repeat(guess: Guess): boolean {
    return this.byOrigin.get(this.originOf(guess))?.repeat(guess) ?? false;
  }

  forgive(guess: Guess): void {
    this.byOrigin.get(this.originOf(guess))?.forgive(guess);
  }

  /** Looks a code up when its address's turn comes. The returned function withdraws the guess. */
  check(guess: Guess, answer: Answer): () => void {
    const origin = this.originOf(guess);
    const known = this.byOrigin.get(origin);
    if (known) return known.check(guess, answer);
    const guesses = new AddressGuesses(this.rules, () => this.byOrigin.delete(origin));
    if (!this.rules.hasRoom(guess.code)) this.byOrigin.set(origin, guesses);
    return guesses.check(guess, answer);
  }

  /** Ends the wait of those who turn out not to be guessing. */
  release(hasSeat: (guess: Guess) => boolean): void {
    for (const guesses of this.byOrigin.values()) guesses.release(hasSeat);
  }

  private originOf({ client: { origin } }: Guess): string {
    const fits = this.byOrigin.has(origin) || this.byOrigin.size < FIXED_LIMITS.guessingAddresses;
    return fits ? origin : THE_REST;
  }
}
