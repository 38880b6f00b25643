import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PendingConnections } from './pending-connections';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function porchFor(capacity: number) {
  const gone: string[] = [];
  return {
    gone,
    pending: new PendingConnections<string>(capacity, 1000, (peer) => gone.push(peer)),
  };
}

test('a visitor is turned away in time, unless it leaves or enters again', () => {
  const { pending, gone } = porchFor(9);
  for (const peer of ['silent', 'served', 'busy']) pending.enter(peer, 'here');
  vi.advanceTimersByTime(999);
  pending.leave('served');
  pending.enter('busy', 'here');
  vi.advanceTimersByTime(999);
  expect(gone).toEqual(['silent']);
  vi.advanceTimersByTime(1);
  expect([gone, vi.getTimerCount()]).toEqual([['silent', 'busy'], 0]);
});

test('when it is full, the oldest from the busiest address goes', () => {
  const { pending, gone } = porchFor(3);
  pending.enter('friend', 'home');
  for (const peer of ['first', 'second', 'third', 'fourth']) pending.enter(peer, 'crowd');
  expect([gone, vi.getTimerCount()]).toEqual([['first', 'second'], 3]);
});
