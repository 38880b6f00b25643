import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../test/simulation/clock';
import { ROOM_CODES } from '../net/address/room-code';
import { CodeGuessLimiter } from './code-guess-limiter';
import { DEFAULT_LIMITS, FIXED_LIMITS } from './limits';

const { guessPauseMs, guessWaitMs, guessesKeptMs, waitingGuesses } = FIXED_LIMITS;
const { maxGuesses, maxRooms } = DEFAULT_LIMITS;
const HOUR_MS = 3_600_000;

function server() {
  const clock = new SimulatedClock();
  const looked: string[] = [];
  const hasRoom = (code: string) => (looked.push(code), code === 'right');
  const limiter = new CodeGuessLimiter({ allowed: maxGuesses, clock, hasRoom });
  let wrongCodes = 0;

  /** Each on a connection of its own. Without a code, it is a new wrong one. */
  function ask({ code = `wrong ${++wrongCodes}`, origin = 'school', pass = '' } = {}) {
    const guess = { client: { origin }, code, pass };
    const since = clock.now();
    const asked = { guess, answer: undefined, afterMs: undefined };
    const hangUp = limiter.check(guess, (refusal = 'enters') => {
      Object.assign(asked, { answer: refusal, afterMs: clock.now() - since });
    });
    return Object.assign(asked, { hangUp });
  }
  const askMany = (count: number, fields = {}) => Array.from({ length: count }, () => ask(fields));
  return { clock, limiter, looked, ask, askMany };
}

/** The school has just made the last of the wrong guesses that cost it nothing. */
function slowed() {
  const started = server();
  const free = started.askMany(maxGuesses);
  expect(free).toMatchObject(free.map(() => ({ answer: 'no-such-room', afterMs: 0 })));
  return { ...started, free };
}

test.each([0, 5, 500])('after %i more wrong codes, a class enters within one pause', (more) => {
  const { clock, ask, askMany } = slowed();
  askMany(more);
  const pupils = askMany(30, { code: 'right' });
  expect(ask({ code: 'right', origin: 'home' })).toMatchObject({ answer: 'enters', afterMs: 0 });
  clock.run(guessPauseMs);
  expect(pupils.map(({ answer }) => answer)).toEqual(Array(30).fill('enters'));
});

test('a right code waits, and is turned away, exactly as a wrong one is', () => {
  const fateOf = (code: string, after: number) => {
    const { clock, ask, askMany } = slowed();
    const asked = ask({ code });
    askMany(after);
    clock.run(guessWaitMs);
    return [asked.answer, asked.afterMs];
  };
  expect([fateOf('right', 0), fateOf('wrong', 0)]).toEqual([
    ['enters', guessPauseMs],
    ['no-such-room', guessPauseMs],
  ]);
  for (const code of ['right', 'wrong']) {
    expect(fateOf(code, 2)).toEqual(['too-many-guesses', guessWaitMs]);
    expect(fateOf(code, waitingGuesses)).toEqual(['too-many-guesses', 0]);
  }
});

test('a guess that is withdrawn is not looked up, and holds nobody up', () => {
  const { clock, looked, ask } = slowed();
  const [pupil, gone] = [ask({ code: 'right' }), ask()];
  gone.hangUp();
  clock.run(guessPauseMs);
  expect([pupil.answer, gone.answer]).toEqual(['enters', undefined]);
  expect(looked).not.toContain(gone.guess.code);
});

test('a guest who dials again holds one place, and leaves it as soon as its seat is back', () => {
  const { limiter, ask, askMany } = slowed();
  const tries = [...askMany(2, { code: 'away', pass: 'ada' }), ask({ code: 'away', pass: 'eve' })];
  limiter.release(({ pass }) => pass === 'ada');
  expect(tries.map(({ answer }) => answer)).toEqual(['too-many-guesses', 'enters', undefined]);
});

test('only the same guest repeats a guess, and one that is forgiven is given back', () => {
  const { limiter, ask, free } = slowed();
  const { guess } = free[0];
  expect([guess, { ...guess, pass: 'eve' }].map((one) => limiter.repeat(one))).toEqual([
    true,
    false,
  ]);
  const pupil = ask({ code: 'right' });
  limiter.forgive(guess);
  expect(pupil).toMatchObject({ answer: 'enters', afterMs: 0 });
});

test('an address is forgotten after ten minutes, and its oldest guesses before that', () => {
  const { clock, limiter, ask, askMany, free } = slowed();
  for (let more = 0; more <= FIXED_LIMITS.spareGuessesKept; more++) {
    ask();
    clock.run(guessPauseMs);
  }
  expect(free.slice(0, 2).map(({ guess }) => limiter.repeat(guess))).toEqual([false, true]);
  clock.run(guessesKeptMs);
  expect(clock.pending).toBe(0);
  expect(askMany(maxGuesses).at(-1).afterMs).toBe(0);
});

test('addresses beyond those that it can tell apart share one allowance', () => {
  const { clock, ask } = server();
  const count = FIXED_LIMITS.guessingAddresses + maxGuesses;
  const asked = Array.from({ length: count }, (_, origin) => ask({ origin: String(origin) }));
  expect(asked.every(({ afterMs }) => afterMs === 0)).toBe(true);
  const late = ask({ code: 'right', origin: 'late' });
  clock.run(guessPauseMs);
  expect(late).toMatchObject({ answer: 'enters', afterMs: guessPauseMs });
});

/** Each is tried once a second. */
const GUESSERS = {
  'one at a time': ({ ask }) => ask(),
  'many at once': ({ askMany }) => askMany(3),
  'hanging up early': ({ askMany, clock }) => {
    for (const { hangUp } of askMany(3)) clock.setTimeout(hangUp, 500);
  },
  'between right codes': ({ ask }) => [ask(), ask({ code: 'right' })],
  'resting until it is forgotten': ({ askMany }, second: number) =>
    second % (guessesKeptMs / 1000 + 10) === 0 && askMany(2 * maxGuesses),
};

test('no way of guessing beats the figures in docs/servers-and-bots/server.md', () => {
  const rates = Object.values(GUESSERS).map((guess) => {
    const started = slowed();
    for (let second = 0; second < HOUR_MS / 1000; second++) {
      guess(started, second);
      started.clock.run(1000);
    }
    return new Set(started.looked.filter((code) => code !== 'right')).size - maxGuesses;
  });
  const perHour = Math.max(...rates);
  expect(perHour).toBe(HOUR_MS / guessPauseMs);

  const days = (rooms: number) => ROOM_CODES / rooms / perHour / 24;
  const docs = readFileSync('docs/servers-and-bots/server.md', 'utf8').replace(/\s+/g, ' ');
  expect(docs).toContain(`${Math.round(days(1) / 365)} years to hit one particular room`);
  expect(docs).toContain(`${Math.round(days(10) / 365)} years to hit any of 10,`);
  expect(docs).toContain(`${Math.round(days(maxRooms))} days to hit any of ${maxRooms}.`);
});
