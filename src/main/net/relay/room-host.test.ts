import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DIAL_TIMEOUT_MS } from '../../../machine/link/actors';
import { RoomHost } from './room-host';

// The simulated clock reaches only the global timers.
vi.mock('node:timers/promises', () => ({
  setTimeout: (delay: number) => new Promise((resolve) => setTimeout(resolve, delay)),
}));

/** The simulated time from the start of each attempt to that of the next, over a minute. */
async function gapsWhen(answer: (signal: AbortSignal) => Promise<object>) {
  vi.useFakeTimers();
  const starts: number[] = [];
  const find = (_server, signal) => (starts.push(performance.now()), answer(signal));
  const keeper = new RoomHost({ find, lost: () => true });
  onTestFinished(() => {
    keeper.close();
    vi.useRealTimers();
  });
  await vi.advanceTimersByTimeAsync(60_000);
  return starts.slice(1).map((start, index) => start - starts[index]);
}

test('a server that is down is tried at uneven gaps of up to a second', async () => {
  const gaps = (await gapsWhen(async () => ({ code: 'nobody-listening' }))).slice(2);
  expect(gaps.filter((gap) => gap < 500 || gap > 1000)).toEqual([]);
  expect(new Set(gaps).size).toBeGreaterThan(10);
});

test('a silent one is tried as soon as the last attempt has timed out, and no sooner', async () => {
  const gaps = await gapsWhen((signal) => once(signal, 'abort'));
  expect(new Set(gaps.map((gap) => Math.floor(gap / 10) * 10))).toEqual(new Set([DIAL_TIMEOUT_MS]));
});
