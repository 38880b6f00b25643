import type { Dial, Route } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { Clock, Environment } from '../runtime/environment';
import { RETRY, retryPause } from '../runtime/retry';
import { StepTimer } from '../runtime/time-outs';
import type { GuestEndpoint } from './endpoints';
import { callbackActor, type Report } from './events';

interface Attempt {
  /** Something has answered it, so it has not been swallowed. */
  isAnswered(): boolean;
  readonly stop: () => void;
}

function attempt(dial: Dial, route: Route, clock: Clock, report: Report): Attempt {
  const stop = (): void => {
    timer.stop();
    abandon();
  };
  const failed = (error: LinkError): void => {
    stop();
    report({ type: 'failed', error });
  };
  const timer = new StepTimer(clock, () => {
    failed({ code: 'silent' });
  });
  const abandon = dial(route, {
    progressed(roundTripMs) {
      timer.progressed(roundTripMs);
      if (roundTripMs !== undefined) report({ type: 'measured', roundTripMs });
    },
    connected(connection, fingerprint) {
      report({ type: 'reached', connection, address: route.address, fingerprint });
    },
    failed,
  });
  return { isAnswered: () => timer.roundTripMs !== undefined, stop };
}

interface Dialing {
  readonly guest?: GuestEndpoint;
  readonly env: Pick<Environment, 'clock' | 'random'>;
  /** How many attempts have been made since the link last worked. */
  readonly retries: number;
}

export const dialOnce = callbackActor<Dialing>(
  ({ guest, env }, report) => guest && attempt(guest.dial, guest.route(), env.clock, report).stop,
);

/** Dials again and again, ever less often. A pause counts from the start of the last attempt. */
export const keepDialing = callbackActor<Dialing>(({ guest, env, retries }, report) => {
  if (!guest) return undefined;
  const { clock, random } = env;
  const open = new Set<Attempt>();
  let made = 0;
  let isDue = false;
  let timer: unknown;

  const pause = (): void => {
    isDue = false;
    timer = clock.setTimeout(
      () => {
        isDue = true;
        dialIfDue();
      },
      retryPause(retries + made, random),
    );
  };

  const dialIfDue = (): void => {
    const mayOverlap = open.size < RETRY.openAttempts && ![...open].some((one) => one.isAnswered());
    if (!isDue || !mayOverlap) return;
    const fallback = ++made % 2 === 0 ? guest.fallback() : undefined;
    const next = attempt(guest.dial, fallback ?? guest.route(), clock, (event) => {
      if (event.type === 'failed') {
        open.delete(next);
        dialIfDue();
        // The player wants to hear how the address on their screen fares, and not the old one.
        if (fallback && !event.error.final) return;
      }
      report(event);
    });
    open.add(next);
    pause();
    report({ type: 'retried' });
  };

  pause();
  return () => {
    clock.clearTimeout(timer);
    for (const { stop } of open) stop();
  };
});
