import { StepTimer } from '../../../machine/runtime/time-outs';
import type { Timing } from '../timing';
import type { Attempt } from '../tls/connect';

/**
 * One try at a server. Its signal aborts when a step takes too long, when it is cancelled, or as
 * soon as the work is done, which ends any connection that lost the race.
 */
export async function withDeadline<Outcome>(
  { clock }: Timing,
  cancelled: AbortSignal | undefined,
  work: (attempt: Attempt) => Promise<Outcome>,
): Promise<Outcome> {
  const control = new AbortController();
  const giveUp = (): void => {
    control.abort();
  };
  const timer = new StepTimer(clock, giveUp);
  cancelled?.addEventListener('abort', giveUp);
  if (cancelled?.aborted) giveUp();
  try {
    return await work({ signal: control.signal, progressed: timer.progressed.bind(timer) });
  } finally {
    timer.stop();
    cancelled?.removeEventListener('abort', giveUp);
    giveUp();
  }
}
