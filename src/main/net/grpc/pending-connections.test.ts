import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Porch } from './pending-connections';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function porchFor(capacity: number) {
  const gone: string[] = [];
  return { gone, porch: new Porch<string>(capacity, 1000, (visitor) => gone.push(visitor)) };
}

test('a visitor is turned away in time, unless it leaves or enters again', () => {
  const { porch, gone } = porchFor(9);
  for (const visitor of ['silent', 'served', 'busy']) porch.enter(visitor, 'here');
  vi.advanceTimersByTime(999);
  porch.leave('served');
  porch.enter('busy', 'here');
  vi.advanceTimersByTime(999);
  expect(gone).toEqual(['silent']);
  vi.advanceTimersByTime(1);
  expect([gone, vi.getTimerCount()]).toEqual([['silent', 'busy'], 0]);
});

test('when it is full, the oldest from the busiest address goes', () => {
  const { porch, gone } = porchFor(3);
  porch.enter('friend', 'home');
  for (const visitor of ['first', 'second', 'third', 'fourth']) porch.enter(visitor, 'crowd');
  expect([gone, vi.getTimerCount()]).toEqual([['first', 'second'], 3]);
});
