import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_TIMING } from '../timing';
import { closeWhenSilent } from './keep-alive';

test.each([
  [0, 5000],
  [2500, 12_000],
])('at a round trip of %i ms, a socket is closed within %i ms of its last byte', (trip, limit) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const socket = Object.assign(new PassThrough(), { bytesRead: 0 });
  closeWhenSilent(socket, DEFAULT_TIMING.keepAlive, trip);

  for (let ping = 0; ping < 5; ping++) {
    socket.bytesRead++;
    vi.advanceTimersByTime(0.89 * limit);
  }
  expect(socket.destroyed).toBe(false);
  vi.advanceTimersByTime(0.11 * limit);
  expect(socket.destroyed).toBe(true);
});
