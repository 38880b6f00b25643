import type { Hex } from '../../game/commitment';
import type { Clock } from '../../machine/runtime/environment';
import type { RoomCode } from '../net/address/room-code';
import { FIXED_LIMITS } from './limits';

/** A request to enter a room, from someone who is not known to have a seat in it. */
export interface Guess {
  readonly client: { readonly origin: string };
  readonly code: RoomCode;
  readonly pass: Hex;
}

/** Called once, unless the guess is withdrawn. With no refusal, the room is there. */
export type Answer = (refusal?: 'no-such-room' | 'too-many-guesses') => void;

export interface GuessRules {
  /** The wrong guesses that an address may make before it is slowed. */
  readonly allowed: number;
  readonly clock: Clock;
  readonly hasRoom: (code: RoomCode) => boolean;
}

interface Waiting {
  readonly guess: Guess;
  readonly answer: Answer;
  readonly deadline: unknown;
}

/** With the pass in it, nobody can find out which codes their neighbours have tried. */
const keyOf = ({ code, pass }: Guess): string => `${code} ${pass}`;

/**
 * One address's guesses. Once it has used its allowance, each wrong one starts a pause in which no
 * code of its is looked up. Right and wrong codes wait alike, so a guess that has not been paid for
 * tells nothing, whether by its answer, by the time that takes, or by being refused.
 */
export class AddressGuesses {
  /** When each wrong guess was last made, oldest first. */
  private readonly wrong = new Map<string, number>();
  /** The newest goes first, so that a right code does not wait behind a heap of wrong ones. */
  private readonly waiting: Waiting[] = [];
  private pause: unknown;
  private expiry: unknown;

  constructor(
    private readonly rules: GuessRules,
    private readonly expired: () => void,
  ) {}

  /** Says whether this guest has tried this code in vain lately, and keeps that fresh. */
  repeat(guess: Guess): boolean {
    this.forgetOld();
    const isRepeat = this.wrong.has(keyOf(guess));
    if (isRepeat) this.remember(guess);
    return isRepeat;
  }

  forgive(guess: Guess): void {
    if (this.wrong.delete(keyOf(guess))) this.serve();
  }

  /** The returned function withdraws the guess. */
  check(guess: Guess, answer: Answer): () => void {
    const { clock } = this.rules;
    const deadline = clock.setTimeout(() => {
      this.refuse(own);
    }, FIXED_LIMITS.guessWaitMs);
    const own: Waiting = { guess, answer, deadline };
    // A guest who dials again has given up on its last try, which would tie up a connection.
    const earlier = this.waiting.find(
      (other) => keyOf(other.guess) === keyOf(guess) && other.guess.client !== guess.client,
    );
    if (earlier && guess.pass !== '') this.refuse(earlier);
    this.waiting.push(own);
    this.serve();
    for (const oldest of this.waiting.slice(0, -FIXED_LIMITS.waitingGuesses)) this.refuse(oldest);
    return () => this.remove(own);
  }

  /** Lets in those who turn out not to be guessing. */
  release(hasSeat: (guess: Guess) => boolean): void {
    for (const one of this.waiting.filter(({ guess }) => hasSeat(guess))) {
      if (this.remove(one)) one.answer();
    }
  }

  private get isSpent(): boolean {
    this.forgetOld();
    return this.wrong.size >= this.rules.allowed;
  }

  private serve(): void {
    const next = this.waiting.at(-1);
    if (!next || (this.pause !== undefined && this.isSpent)) return;
    this.remove(next);
    const isRight = this.rules.hasRoom(next.guess.code);
    if (!isRight) this.charge(next.guess);
    next.answer(isRight ? undefined : 'no-such-room');
    this.serve();
  }

  private charge(guess: Guess): void {
    const { clock } = this.rules;
    this.remember(guess);
    clock.clearTimeout(this.pause);
    this.pause = clock.setTimeout(() => {
      this.pause = undefined;
      this.serve();
    }, FIXED_LIMITS.guessPauseMs);
  }

  private remember(guess: Guess): void {
    const { clock } = this.rules;
    this.wrong.delete(keyOf(guess));
    this.wrong.set(keyOf(guess), clock.now());
    clock.clearTimeout(this.expiry);
    this.expiry = clock.setTimeout(this.expired, FIXED_LIMITS.guessesKeptMs);
  }

  private forgetOld(): void {
    const { clock, allowed } = this.rules;
    for (const [key, at] of this.wrong) {
      const isFresh = clock.now() - at < FIXED_LIMITS.guessesKeptMs;
      if (isFresh && this.wrong.size <= allowed + FIXED_LIMITS.spareGuessesKept) return;
      this.wrong.delete(key);
    }
  }

  private refuse(one: Waiting): void {
    if (this.remove(one)) one.answer('too-many-guesses');
  }

  /** Says whether it was still waiting. */
  private remove(one: Waiting): boolean {
    const index = this.waiting.indexOf(one);
    if (index >= 0) this.waiting.splice(index, 1);
    this.rules.clock.clearTimeout(one.deadline);
    return index >= 0;
  }
}
