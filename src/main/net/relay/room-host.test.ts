import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { SimulatedClock } from '../../../../test/simulation/clock';
import { DEFAULT_TIMING } from '../timing';
import { RoomHost } from './room-host';

/** The simulated time from the start of each attempt to that of the next. */
async function gapsWhen(answer: (signal: AbortSignal) => Promise<object>) {
  const clock = new SimulatedClock();
  const starts: number[] = [];
  const find = (_server, signal) => (starts.push(clock.now()), answer(signal));
  const host = new RoomHost({ find, timing: { ...DEFAULT_TIMING, clock }, lost: () => true });
  while (starts.length < 30) {
    await setImmediate();
    clock.runNext();
  }
  host.close();
  return starts.slice(1).map((start, index) => start - starts[index]);
}

test('a server that is down is tried at uneven gaps of up to a second', async () => {
  const gaps = (await gapsWhen(async () => ({ code: 'nobody-listening' }))).slice(2);
  expect(gaps.filter((gap) => gap < 500 || gap > 1000)).toEqual([]);
  expect(new Set(gaps).size).toBeGreaterThan(10);
});

test('a silent one is tried as soon as the last attempt has timed out, and no sooner', async () => {
  const gaps = await gapsWhen((signal) => once(signal, 'abort'));
  expect(new Set(gaps.map(Math.round))).toEqual(new Set([DEFAULT_TIMING.dialMs]));
});
