import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { TokenBucket } from './token-bucket';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('spending past the burst is a debt, which time pays off', () => {
  const bucket = new TokenBucket(10, 20, performance);
  expect([bucket.spend(20), bucket.spend(5), bucket.spend(5)]).toEqual([0, 500, 1000]);
  vi.advanceTimersByTime(1500);
  expect([bucket.spend(0), bucket.holds(5), bucket.holds(6)]).toEqual([0, true, false]);
});

test('a long rest earns no more than the burst', () => {
  const bucket = new TokenBucket(10, 20, performance);
  vi.advanceTimersByTime(60_000);
  expect(bucket.spend(21)).toBe(100);
});

test('asking in vain costs nothing', () => {
  const bucket = new TokenBucket(1, 3, performance);
  const asked = [2, 2, 2, 1, 1].map((cost) => bucket.take(cost));
  expect(asked).toEqual([true, false, false, true, false]);
  vi.advanceTimersByTime(1000);
  expect(bucket.take()).toBe(true);
});
