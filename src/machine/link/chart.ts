import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import type { Environment } from '../runtime/environment';
import { timeoutFor } from '../runtime/time-outs';
import { acceptConnections, pumpFrames, sendHello } from './actors';
import { dialOnce, keepDialing } from './dial-and-redial';
import type { Endpoints } from './endpoints';
import type { LinkEvent } from './events';
import type { FrameSink } from './connection';
import type { Connection } from '../protocol/frame';
import { serverCause, type LinkError } from '../protocol/link-error';

const GREETING_TIMEOUT_MS = 3500;
/** A greeting that stalls takes longer to fail than one that drops, so it is tried less often. */
const FIRST_CONTACT_TRIES = { dropped: 3, stalled: 2 };
const CROWDED_OUT_RETRIES = 2;
const FIRST_CONTACT_LIMIT_MS = 60_000;
/** A connection that lasts this long has worked, so the pauses after it start short again. */
const STABLE_AFTER_MS = 1000;

export interface LinkInput extends Endpoints {
  readonly env: Pick<Environment, 'clock' | 'random'>;
  readonly sink: FrameSink;
  /** The two have greeted before, so that the link never gives up. */
  readonly hasConnectedBefore: boolean;
}

interface LinkContext extends LinkInput {
  /** How many greetings have been begun. */
  readonly tries: number;
  readonly retries: number;
  readonly roundTripMs?: number;
  readonly connection?: Connection;
  readonly error?: LinkError;
}

/** Keeps two ends connected. A game's own chart never hears of it. */
export const linkChart = setup({
  types: { context: {} as LinkContext, events: {} as LinkEvent, input: {} as LinkInput },
  actors: { acceptConnections, dialOnce, keepDialing, sendHello, pumpFrames },
  delays: {
    greetingTimeout: ({ context }) => timeoutFor(GREETING_TIMEOUT_MS, context.roundTripMs),
    firstContactLimit: FIRST_CONTACT_LIMIT_MS,
    stable: STABLE_AFTER_MS,
  },
  guards: {
    hasConnectedBefore: ({ context }) => context.hasConnectedBefore,
    hasNeverConnected: ({ context }) => !context.hasConnectedBefore,
    isGuest: ({ context }) => context.guest !== undefined,
    refusalIsFinal: ({ context, event }) => {
      const error = context.guest && 'error' in event ? event.error : undefined;
      return error?.code === 'sent-away' || error?.final === true;
    },
    // The host may already have given us the seat, which only the same secret can take.
    worthRetrying: ({ context, event }) =>
      event.type === 'lost' &&
      event.error.code === 'dropped' &&
      context.tries < FIRST_CONTACT_TRIES.dropped,
    // Others at this address are mistyping codes, and the server did not get to ours in time.
    wasCrowdedOut: ({ context, event }) =>
      event.type === 'failed' &&
      serverCause(event.error) === 'too-many-guesses' &&
      !event.error.final &&
      context.retries < CROWDED_OUT_RETRIES,
    worthWaitingAgain: ({ context }) => context.tries < FIRST_CONTACT_TRIES.stalled,
  },
  actions: {
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    setError: assign(({ event }) =>
      'error' in event && event.error ? { error: event.error } : {},
    ),
    noteStall: assign({ error: { code: 'stalled' } }),
    // Something did answer, before the silence.
    excuseFirewall: assign(({ context: { error } }) => ({
      error: error?.code === 'silent' ? { code: 'stalled' } : error,
    })),
    countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
    resetRetries: assign({ retries: 0 }),
    setRoundTrip: assign(({ event }) => {
      assertEvent(event, 'measured');
      return { roundTripMs: event.roundTripMs };
    }),
    clearError: assign({ error: undefined }),
    setConnection: assign(({ event }) => {
      assertEvent(event, 'greeted');
      const { connection } = event;
      const { roundTripMs } = connection;
      return { hasConnectedBefore: true, connection, roundTripMs, error: undefined };
    }),
    sendCloseReason: ({ context, event }) => {
      if (event.type === 'close' && event.error) context.connection?.close(event.error);
    },
  },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ ...input, tries: 0, retries: 0 }),
  invoke: { src: 'acceptConnections', input: ({ context }) => context.host },
  initial: 'listening',
  on: {
    greeted: { target: '.connected', actions: 'setConnection' },
    close: { target: '.closed', actions: 'setError' },
    measured: { actions: 'setRoundTrip' },
  },
  states: {
    listening: {
      always: [
        { guard: 'hasConnectedBefore', target: 'reconnecting' },
        { guard: 'isGuest', target: 'dialing' },
      ],
      on: { 'turned-away': { actions: 'setError' } },
    },
    dialing: {
      invoke: { src: 'dialOnce', input: ({ context }) => context },
      on: {
        reached: 'greeting',
        failed: [
          { guard: 'wasCrowdedOut', target: 'dialing', reenter: true, actions: 'countRetry' },
          { target: 'closed', actions: 'setError' },
        ],
      },
    },
    greeting: {
      entry: 'countTry',
      invoke: {
        src: 'sendHello',
        input: ({ context: { guest }, event }) => {
          assertEvent(event, 'reached');
          if (!guest) throw new Error('Only a guest dials');
          return { ...event, guest };
        },
      },
      after: {
        greetingTimeout: [
          { guard: 'hasConnectedBefore', target: 'reconnecting', actions: 'noteStall' },
          { guard: 'worthWaitingAgain', target: 'reconnecting', actions: 'noteStall' },
          { target: 'closed', actions: 'noteStall' },
        ],
      },
      on: {
        lost: [
          { guard: 'refusalIsFinal', target: 'closed', actions: 'setError' },
          { guard: 'hasConnectedBefore', target: 'reconnecting', actions: 'setError' },
          { guard: 'worthRetrying', target: 'reconnecting', actions: 'setError' },
          { target: 'closed', actions: 'setError' },
        ],
      },
    },
    connected: {
      invoke: {
        src: 'pumpFrames',
        input: ({ context: { sink }, event }) => {
          assertEvent(event, 'greeted');
          return { sink, connection: event.connection, theyReceived: event.theyReceived };
        },
      },
      exit: 'sendCloseReason',
      after: { stable: { actions: 'resetRetries' } },
      on: {
        lost: [
          { guard: 'refusalIsFinal', target: 'closed', actions: 'setError' },
          { target: 'reconnecting', actions: 'setError' },
        ],
      },
    },
    reconnecting: {
      invoke: { src: 'keepDialing', input: ({ context }) => context },
      after: {
        firstContactLimit: {
          guard: 'hasNeverConnected',
          target: 'closed',
          actions: 'excuseFirewall',
        },
      },
      on: {
        reached: 'greeting',
        failed: [
          { guard: 'refusalIsFinal', target: 'closed', actions: 'setError' },
          { actions: 'setError' },
        ],
        retried: { actions: 'countRetry' },
        redial: { target: 'reconnecting', reenter: true, actions: ['clearError', 'resetRetries'] },
      },
    },
    closed: { type: 'final' },
  },
});

export type Link = ActorRefFrom<typeof linkChart>;

export interface LinkState {
  readonly connected: boolean;
  /** For good: it no longer listens or dials. */
  readonly closed: boolean;
  /** What last went wrong, until the next greeting. */
  readonly error: LinkError | undefined;
  /** As it was last measured, on the way to a connection. */
  readonly roundTripMs: number | undefined;
}

export function stateOfLink(link: Link): LinkState {
  const { value, context } = link.getSnapshot();
  const { error, roundTripMs } = context;
  return { connected: value === 'connected', closed: value === 'closed', error, roundTripMs };
}
