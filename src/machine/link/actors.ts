import { fromCallback, type AnyEventObject } from 'xstate';
import type { Hex } from '../../game/commitment';
import type { Clock } from '../runtime/environment';
import type { Connection, Dial, Hello, Listen, Route, Welcome } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { answerHello, feedSink, type FrameSink, type Greeted } from './connection';

export const DIAL_TIMEOUT_MS = 6000;
const REDIAL_EVERY_MS = 500;

export interface HostEndpoint {
  readonly listen: Listen;
  admit(hello: Hello): { readonly welcome: Welcome } | LinkError;
}

export interface GuestEndpoint {
  readonly dial: Dial;
  route(): Route;
  /** The way that last worked, while `route` is one that has not yet. */
  fallback(): Route | undefined;
  /** Dials this address too. It may be mistyped, so only a Welcome from it replaces the old one. */
  tryAddress(address: string): void;
  greet(fingerprint: Hex | undefined): Hello | LinkError;
  meet(welcome: Welcome, address: string): LinkError | undefined;
}

export interface Reached {
  readonly connection: Connection;
  readonly address: string;
  readonly fingerprint: Hex | undefined;
}

export type LinkEvent =
  | ({ type: 'reached' } & Reached)
  | ({ type: 'greeted' } & Greeted)
  | { type: 'failed' | 'lost' | 'turned-away'; error: LinkError }
  | { type: 'redial' }
  | { type: 'close'; error?: LinkError };

type Report = (event: LinkEvent) => void;

/** An actor that runs for as long as a state lasts, and reports to the link chart. */
function callbackActor<Input>(
  start: (input: Input, report: Report) => (() => void) | undefined,
): ReturnType<typeof fromCallback<AnyEventObject, Input>> {
  return fromCallback<AnyEventObject, Input>(({ input, sendBack }) => start(input, sendBack));
}

/** A host answers every Hello, in any state: a newcomer is refused and its guest may come back. */
export const acceptConnections = callbackActor<HostEndpoint | undefined>((host, report) =>
  host?.listen((connection) => {
    answerHello(connection, {
      admit: (hello) => host.admit(hello),
      greeted(greeted) {
        report({ type: 'greeted', ...greeted });
      },
      turnedAway(error) {
        report({ type: 'turned-away', error });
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

export const sendHello = callbackActor<Reached & { guest: GuestEndpoint }>(
  ({ guest, connection, address, fingerprint }, report) => {
    let welcomed = false;
    const refuse = (error: LinkError): void => {
      connection.close(error);
      report({ type: 'lost', error });
    };
    connection.listen({
      frame(frame) {
        const error: LinkError | undefined =
          frame.type === 'welcome' ? guest.meet(frame, address) : { code: 'malformed' };
        welcomed = !error;
        if (error) refuse(error);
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
export const pumpFrames = callbackActor<Greeted & { sink: FrameSink }>(
  ({ sink, ...greeted }, report) => {
    feedSink(greeted, sink, (error) => {
      report({ type: 'lost', error });
    });
    return () => {
      sink.detach();
      greeted.connection.close();
    };
  },
);
