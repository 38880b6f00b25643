import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { english } from './english';

const TIMEOUT_MS = 30_000;
const SHORTEST_PAUSE_MS = 5;

/**
 * Retries an assertion until it holds. Unlike `expect.poll`, it works in concurrent tests. A failed
 * assertion takes CPU from whatever is awaited, so the pauses grow with the wait.
 */
export async function eventually<T>(check: () => T, longestPauseMs = 40): Promise<Awaited<T>> {
  const began = performance.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waited = performance.now() - began;
      if (waited > TIMEOUT_MS) throw error;
      await sleep(Math.min(Math.max(SHORTEST_PAUSE_MS, waited / 10), longestPauseMs));
    }
  }
}

export const becomes = (read: () => unknown, wanted: object) =>
  eventually(() => expect(english(read())).toMatchObject(wanted));
