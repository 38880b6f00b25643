import { expect, test } from 'vitest';
import { LIMITS } from '../grpc/limits';
import { RateLimit } from './rate-limit';

const stoppedClock = { now: () => 0 };
const move = (melee: string, round: number) => ({ type: 'rounds', messages: [{ melee, round }] });
const take = (limit, frames: number) => Array.from({ length: frames }, () => limit.charge());

test('a member that hears five players through one neighbour is never slowed', () => {
  const limit = new RateLimit(stoppedClock);
  // Passing on a cheat's message of a far round must not cost the honest rounds their allowance.
  limit.reward(move('first', 0xffff_ffff));
  for (const melee of ['first', 'second']) {
    for (let round = 1; round <= 300; round++) {
      limit.reward(move(melee, round));
      // A move and a vote from each.
      expect(take(limit, 10)).toEqual(Array(10).fill(0));
    }
  }
});

test('messages that a neighbour asks for again earn it nothing', () => {
  const limit = new RateLimit(stoppedClock);
  const fates = Array.from({ length: 2 * LIMITS.burstFrames }, (_, ask) => {
    limit.reward(move(ask % 2 === 0 ? 'first' : 'second', 7));
    return limit.charge();
  });
  expect(fates).toContain('drop');
});
