import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { SimulatedClock } from '../../../test/simulation/clock';
import { seededRandom } from '../../game/random';
import { serverError } from '../protocol/server-error';
import { roomChart, statusOf } from './chart';

const room = (code: string) => ({ code, ticket: `for ${code}`, fingerprint: 'ab' });

/** A room whose attempts end when the test says so. */
function hostedRoom(given = {}) {
  const clock = new SimulatedClock();
  const [attempts, stored] = [[], []];
  const input = {
    env: { clock, random: seededRandom('room') },
    hold: (wanted, open) =>
      new Promise((end) => attempts.push({ at: clock.now(), wanted, open, end })),
    hasGuest: () => false,
    remember: ({ code }) => stored.push(code),
    forget: () => stored.push('none'),
    ...given,
  };
  const actor = createActor(roomChart, { input, clock }).start();
  actor.send({ type: 'open', room: given.room });

  /** Ends the latest attempt, and waits for the next if there is to be one. */
  async function lose(error) {
    const count = attempts.length;
    attempts.at(-1).end(typeof error === 'string' ? serverError(error) : error);
    await Promise.resolve();
    clock.runUntil(() => attempts.length > count, 60_000);
    return statusOf(actor.getSnapshot());
  }
  const open = (code: string) => attempts.at(-1).open(room(code));
  return { actor, clock, attempts, stored, open, lose };
}

async function gapsWhenAttemptsTake(durationMs: number) {
  const { clock, attempts, lose } = hostedRoom({ room: room('1') });
  while (attempts.length < 30) {
    clock.run(durationMs);
    await lose('absent');
  }
  return attempts.slice(1).map(({ at }, index) => at - attempts[index].at);
}

test('a server that is down is tried at uneven gaps of up to 4 s', async () => {
  const gaps = (await gapsWhenAttemptsTake(0)).slice(4);
  expect(gaps.filter((gap) => gap < 2000 || gap > 4000)).toEqual([]);
  expect(new Set(gaps).size).toBeGreaterThan(10);
});

test('a silent one is tried as soon as the last attempt has timed out, and no sooner', async () => {
  expect(new Set(await gapsWhenAttemptsTake(6000))).toEqual(new Set([6000]));
});

test.each([
  ['never opened', 'absent', {}, 'failed'],
  ['had opened', 'absent', { room: room('1') }, 'reopening'],
  ['had opened', 'idle', { room: room('1') }, 'failed'],
  ['has a guest', 'idle', { hasGuest: () => true }, 'reopening'],
  ['has a guest', { code: 'other', final: true }, { hasGuest: () => true }, 'failed'],
])('a room that %s and is lost to %j is then: %j %s', async (_, error, given, status) => {
  const { lose, stored } = hostedRoom(given);
  expect(await lose(error)).toBe(status);
  expect(stored).toEqual(status === 'failed' && !given.hasGuest ? ['none'] : []);
});

test('a room is taken back from another copy of the game once, but not twice', async () => {
  const { open, lose } = hostedRoom({ hasGuest: () => true });
  open('1');
  expect(await lose('replaced')).toBe('reopening');
  open('1');
  expect(await lose('replaced')).toBe('failed');
});

test('a refused ticket leads to a new room, which has moved until the guest finds it', async () => {
  const { actor, attempts, stored, open, lose } = hostedRoom({ room: room('1') });
  expect(await lose('bad-ticket')).toBe('opening');
  expect(attempts.map(({ wanted }) => wanted)).toEqual([room('1'), undefined]);
  open('2');
  expect([stored, actor.getSnapshot().context.moved]).toEqual([['2'], true]);
  actor.send({ type: 'guest-connected' });
  expect(actor.getSnapshot().context.moved).toBe(false);
});
