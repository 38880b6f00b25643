import { expect, vi } from 'vitest';
import { english } from './english';

/** Retries an assertion until it holds. Unlike `expect.poll`, it works in concurrent tests. */
export const eventually = <T>(check: () => T) =>
  vi.waitFor(check, { timeout: 30_000, interval: 5 });

export const becomes = (read: () => unknown, wanted: object) =>
  eventually(() => expect(english(read())).toMatchObject(wanted));
