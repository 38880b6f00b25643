import type { Clock } from '../../machine/runtime/environment';

/** How often gRPC pings a connection, and how long the answer may take on a link that is not slow. */
export interface KeepAlive {
  readonly everyMs: number;
  readonly answerMs: number;
}

/** Every wait of the network code, and the clock that measures it. */
export interface Timing {
  /** Keep-alive and a request's deadline go by gRPC's own timers, and so do not run on it. */
  readonly clock: Clock;
  /** How long a new connection has to start a call. Over a slow link, that takes several seconds. */
  readonly handshakeMs: number;
  /** How long a new call has to say what it came for. */
  readonly greetingMs: number;
  /** How long a closing stream has to send its last frames. */
  readonly lingerMs: number;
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

/** link.proto states the same figures. */
export const DEFAULT_TIMING: Timing = {
  clock: networkClock,
  handshakeMs: 15_000,
  greetingMs: 5000,
  lingerMs: 500,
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
