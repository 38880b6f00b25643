import { DIAL_TIMEOUT_MS } from '../../machine/link/dial-and-redial';
import type { Clock } from '../../machine/runtime/environment';

/** How often gRPC pings a connection, and how long it waits for the answer before it hangs up. */
export interface KeepAlive {
  readonly everyMs: number;
  readonly answerMs: number;
}

/** Every wait of the network code, and the clock that measures it. */
export interface Timing {
  /** Only gRPC's own timers, for keep-alive and for a request's deadline, do not run on it. */
  readonly clock: Clock;
  /** One attempt to reach a host or a server. */
  readonly dialMs: number;
  /** How long a new connection has to say what it came for. */
  readonly greetingMs: number;
  /** How long a closing stream has to send its last frames. */
  readonly lingerMs: number;
  /** The pause before a host tries to open its room again. It doubles after each failure. */
  readonly reopenPause: { readonly firstMs: number; readonly longestMs: number };
  readonly lobbyRefreshMs: number;
  /** Each end of a player's connection pings for itself. */
  readonly keepAlive: KeepAlive;
  /** Players ping often, to notice a lost server. The server has only to clear up after them. */
  readonly serverKeepAlive: KeepAlive;
}

/**
 * Setting the computer's date does not move it, so that cannot upset a rate limit. Its timers do
 * not keep the process alive: each watches over a socket, which does that for as long as it is open.
 */
const networkClock: Clock = {
  now: () => performance.timeOrigin + performance.now(),
  setTimeout: (task, delay) => setTimeout(task, delay).unref(),
  clearTimeout: (timer) => {
    clearTimeout(timer as NodeJS.Timeout | undefined);
  },
};

/** docs/protocol.md states the same figures. */
export const DEFAULT_TIMING: Timing = {
  clock: networkClock,
  dialMs: DIAL_TIMEOUT_MS,
  greetingMs: 5000,
  lingerMs: 500,
  reopenPause: { firstMs: 250, longestMs: 1000 },
  lobbyRefreshMs: 3000,
  keepAlive: { everyMs: 2000, answerMs: 3000 },
  serverKeepAlive: { everyMs: 15_000, answerMs: 15_000 },
};

/** Resolves after the delay, or as soon as the signal aborts. */
export function sleep(clock: Clock, delayMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clock.clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = clock.setTimeout(wake, delayMs);
    signal?.addEventListener('abort', wake);
    if (signal?.aborted) wake();
  });
}
