import type { Subscribable } from '../../machine/runtime/subscribers';

/** How long someone who leaves waits for their last messages to be acknowledged. */
export const FLUSH_TIMEOUT_MS = 1200;

/** Waits for something to become true of a seat, and says whether it did in time. */
export function waitUntil(
  seat: Subscribable,
  condition: () => boolean,
  limitMs?: number,
  cancelled?: AbortSignal,
): Promise<boolean> {
  if (condition()) return Promise.resolve(true);
  if (cancelled?.aborted) return Promise.resolve(false);
  return new Promise((resolve) => {
    const finish = (met: boolean): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve(met);
    };
    const timer = limitMs === undefined ? undefined : setTimeout(finish, limitMs, false);
    cancelled?.addEventListener('abort', () => {
      finish(false);
    });
    const unsubscribe = seat.subscribe(() => {
      if (condition()) finish(true);
    });
  });
}
