import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../../test/simulation/clock';
import { PendingConnections } from './pending-connections';

function withCapacity(capacity: number) {
  const gone: string[] = [];
  const clock = new SimulatedClock();
  return {
    clock,
    gone,
    pending: new PendingConnections<string>(clock, capacity, 1000, (peer) => gone.push(peer)),
  };
}

test('a peer is turned away in time, unless it leaves or enters again', () => {
  const { pending, gone, clock } = withCapacity(9);
  for (const peer of ['silent', 'served', 'busy']) pending.enter(peer, 'here');
  clock.run(999);
  pending.leave('served');
  pending.enter('busy', 'here');
  clock.run(999);
  expect(gone).toEqual(['silent']);
  clock.run(1);
  expect([gone, clock.pending]).toEqual([['silent', 'busy'], 0]);
});

test('when it is full, the oldest from the busiest address goes', () => {
  const { pending, gone, clock } = withCapacity(3);
  pending.enter('friend', 'home');
  for (const peer of ['first', 'second', 'third', 'fourth']) pending.enter(peer, 'crowd');
  expect([gone, clock.pending]).toEqual([['first', 'second'], 3]);
});
