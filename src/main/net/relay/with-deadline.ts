import type { Timing } from '../timing';

/**
 * One try at a server. Its signal aborts when the time is up, when it is cancelled, or as soon as
 * the work is done, which ends any probe that lost the race.
 */
export async function withDeadline<Outcome>(
  { clock, dialMs }: Timing,
  cancelled: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Outcome>,
): Promise<Outcome> {
  const control = new AbortController();
  const giveUp = (): void => {
    control.abort();
  };
  const deadline = clock.setTimeout(giveUp, dialMs);
  cancelled?.addEventListener('abort', giveUp);
  if (cancelled?.aborted) giveUp();
  try {
    return await work(control.signal);
  } finally {
    clock.clearTimeout(deadline);
    cancelled?.removeEventListener('abort', giveUp);
    giveUp();
  }
}
