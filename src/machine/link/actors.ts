import { fromCallback, type AnyEventObject } from 'xstate';
import type { Hex } from '../../game/commitment';
import type { Clock } from '../runtime/environment';
import type { Connection, Dial, Frame, Hello, Listen, Route, Welcome } from '../protocol/frame';
import type { Problem } from '../protocol/link-error';

export const DIAL_TIMEOUT_MS = 6000;
const REDIAL_EVERY_MS = 500;

/** What a link carries frames for, once both sides have greeted. */
export interface Carried {
  attach(connection: Connection, theyReceived: number): Problem | undefined;
  take(frame: Frame): Problem | undefined;
  detach(): void;
}

export interface HostEnd {
  readonly listen: Listen;
  admit(hello: Hello): Welcome | Problem;
}

export interface GuestEnd {
  readonly dial: Dial;
  route(): Route;
  /** The way that last worked, while `route` is one that has not yet. */
  fallback?(): Route | undefined;
  greet(fingerprint: Hex | undefined): Hello | Problem;
  meet(welcome: Welcome, address: string): Problem | undefined;
}

export interface Greeted {
  readonly connection: Connection;
  readonly theyReceived: number;
}

export interface Reached {
  readonly connection: Connection;
  readonly address: string;
  readonly fingerprint: Hex | undefined;
}

export type LinkEvent =
  | ({ type: 'reached' } & Reached)
  | ({ type: 'greeted' } & Greeted)
  | { type: 'failed' | 'lost' | 'turned-away'; problem: Problem }
  | { type: 'redial' }
  | { type: 'close'; problem?: Problem };

type Report = (event: LinkEvent) => void;

/** An actor that runs for as long as a state lasts, and reports to the link chart. */
function activity<Input>(
  start: (input: Input, report: Report) => (() => void) | undefined,
): ReturnType<typeof fromCallback<AnyEventObject, Input>> {
  return fromCallback<AnyEventObject, Input>(({ input, sendBack }) => start(input, sendBack));
}

/** A host answers every knock, in any state: a newcomer is refused and its guest may come back. */
export const answerDoor = activity<HostEnd | undefined>((host, report) =>
  host?.listen((connection) => {
    connection.listen({
      frame(frame) {
        const hello = frame.type === 'hello' ? frame : undefined;
        const reply: Welcome | Problem = hello ? host.admit(hello) : { code: 'malformed' };
        if ('code' in reply) {
          connection.close(reply);
          report({ type: 'turned-away', problem: reply });
        } else {
          connection.send(reply);
          report({ type: 'greeted', connection, theyReceived: frame.received });
        }
      },
      lost(problem) {
        report({ type: 'turned-away', problem });
      },
    });
  }),
);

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
  const failed = (problem: Problem): void => {
    stop();
    report({ type: 'failed', problem });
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
  readonly guest: GuestEnd | undefined;
  readonly clock: Clock;
}

export const dialOnce = activity<Dialing>(
  ({ guest, clock }, report) => guest && attempt(guest.dial, guest.route(), clock, report),
);

/** Attempts overlap, so that one swallowed by a dead path does not delay the next. */
export const keepDialing = activity<Dialing>(({ guest, clock }, report) => {
  if (!guest) return undefined;
  const running = new Set<() => void>();
  let attempts = 0;
  // The player wants to hear how the address on their screen fares, and not the old one.
  const unlessFailed: Report = (event) => {
    if (event.type !== 'failed' || event.problem.final) report(event);
  };
  const again = (): void => {
    const fallback = ++attempts % 2 === 0 ? guest.fallback?.() : undefined;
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

export const greet = activity<Reached & { guest: GuestEnd }>(
  ({ guest, connection, address, fingerprint }, report) => {
    let welcomed = false;
    const refuse = (problem: Problem): void => {
      connection.close(problem);
      report({ type: 'lost', problem });
    };
    connection.listen({
      frame(frame) {
        const problem: Problem | undefined =
          frame.type === 'welcome' ? guest.meet(frame, address) : { code: 'malformed' };
        welcomed = !problem;
        if (problem) refuse(problem);
        else report({ type: 'greeted', connection, theyReceived: frame.received });
      },
      lost: refuse,
    });
    const hello = guest.greet(fingerprint);
    if ('code' in hello) refuse(hello);
    else connection.send(hello);
    return () => {
      if (!welcomed) connection.close();
    };
  },
);

/** Frames go straight to the channel; the chart hears only of a loss. */
export const carry = activity<Greeted & { carried: Carried }>(
  ({ carried, connection, theyReceived }, report) => {
    const dropOn = (problem: Problem | undefined): void => {
      if (!problem) return;
      connection.close(problem);
      report({ type: 'lost', problem });
    };
    connection.listen({
      frame(frame) {
        dropOn(carried.take(frame));
      },
      lost: dropOn,
    });
    dropOn(carried.attach(connection, theyReceived));
    return () => {
      carried.detach();
      connection.close();
    };
  },
);
