import type { Dial, Route } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { Clock } from '../runtime/environment';
import type { GuestEndpoint } from './endpoints';
import { callbackActor, type Report } from './events';

export const DIAL_TIMEOUT_MS = 6000;
const REDIAL_EVERY_MS = 500;

function attempt(
  dial: Dial,
  route: Route,
  clock: Clock,
  report: Report,
  done?: () => void,
): () => void {
  const stop = (): void => {
    clock.clearTimeout(timer);
    abandon();
    done?.();
  };
  const failed = (error: LinkError): void => {
    stop();
    report({ type: 'failed', error });
  };
  const timer = clock.setTimeout(() => {
    failed({ code: 'silent' });
  }, DIAL_TIMEOUT_MS);
  const abandon = dial(route, {
    connected(connection, fingerprint) {
      report({ type: 'reached', connection, address: route.address, fingerprint });
    },
    failed,
  });
  return stop;
}

interface Dialing {
  readonly guest: GuestEndpoint | undefined;
  readonly clock: Clock;
}

export const dialOnce = callbackActor<Dialing>(
  ({ guest, clock }, report) => guest && attempt(guest.dial, guest.route(), clock, report),
);

/** Attempts overlap, so that one swallowed by a dead path does not delay the next. */
export const keepDialing = callbackActor<Dialing>(({ guest, clock }, report) => {
  if (!guest) return undefined;
  const running = new Set<() => void>();
  let attempts = 0;
  // The player wants to hear how the address on their screen fares, and not the old one.
  const unlessFailed: Report = (event) => {
    if (event.type !== 'failed' || event.error.final) report(event);
  };
  const again = (): void => {
    const fallback = ++attempts % 2 === 0 ? guest.fallback() : undefined;
    const [route, tell] = fallback ? [fallback, unlessFailed] : [guest.route(), report];
    const stop = attempt(guest.dial, route, clock, tell, () => running.delete(stop));
    running.add(stop);
    timer = clock.setTimeout(again, REDIAL_EVERY_MS);
  };
  let timer = clock.setTimeout(again, REDIAL_EVERY_MS / 2);
  return () => {
    clock.clearTimeout(timer);
    for (const stop of running) stop();
  };
});
