import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import type { Clock } from '../runtime/environment';
import { acceptConnections, pumpFrames, sendHello } from './actors';
import { dialOnce, keepDialing } from './dial-and-redial';
import type { Endpoints } from './endpoints';
import type { LinkEvent } from './events';
import type { FrameSink } from './connection';
import type { Connection } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';

const GREETING_TIMEOUT_MS = 3500;
const FIRST_CONTACT_TRIES = 3;
const FIRST_CONTACT_LIMIT_MS = 60_000;

export interface LinkInput extends Endpoints {
  readonly clock: Clock;
  readonly sink: FrameSink;
  /** The two have greeted before, so that the link never gives up. */
  readonly hasConnectedBefore: boolean;
}

interface LinkContext extends LinkInput {
  readonly tries: number;
  readonly connection?: Connection;
  readonly error?: LinkError;
}

/** Keeps two ends connected. A game's own chart never hears of it. */
export const linkChart = setup({
  types: { context: {} as LinkContext, events: {} as LinkEvent, input: {} as LinkInput },
  actors: { acceptConnections, dialOnce, keepDialing, sendHello, pumpFrames },
  delays: { greetingTimeout: GREETING_TIMEOUT_MS, firstContactLimit: FIRST_CONTACT_LIMIT_MS },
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
      context.tries < FIRST_CONTACT_TRIES,
  },
  actions: {
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    setError: assign(({ event }) =>
      'error' in event && event.error ? { error: event.error } : {},
    ),
    noteSilence: assign({ error: { code: 'silent' } }),
    clearError: assign({ error: undefined }),
    setConnection: assign(({ event }) => {
      assertEvent(event, 'greeted');
      return { hasConnectedBefore: true, connection: event.connection, error: undefined };
    }),
    sendCloseReason: ({ context, event }) => {
      if (event.type === 'close' && event.error) context.connection?.close(event.error);
    },
  },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ ...input, tries: 0 }),
  invoke: { src: 'acceptConnections', input: ({ context }) => context.host },
  initial: 'listening',
  on: {
    greeted: { target: '.connected', actions: 'setConnection' },
    close: { target: '.closed', actions: 'setError' },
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
      invoke: { src: 'dialOnce', input: ({ context: { guest, clock } }) => ({ guest, clock }) },
      on: { reached: 'greeting', failed: { target: 'closed', actions: 'setError' } },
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
          { guard: 'hasConnectedBefore', target: 'reconnecting', actions: 'noteSilence' },
          { target: 'closed', actions: 'noteSilence' },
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
      on: {
        lost: [
          { guard: 'refusalIsFinal', target: 'closed', actions: 'setError' },
          { target: 'reconnecting', actions: 'setError' },
        ],
      },
    },
    reconnecting: {
      invoke: { src: 'keepDialing', input: ({ context: { guest, clock } }) => ({ guest, clock }) },
      after: { firstContactLimit: { guard: 'hasNeverConnected', target: 'closed' } },
      on: {
        reached: 'greeting',
        failed: [
          { guard: 'refusalIsFinal', target: 'closed', actions: 'setError' },
          { actions: 'setError' },
        ],
        redial: { target: 'reconnecting', reenter: true, actions: 'clearError' },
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
}

export function stateOfLink(link: Link): LinkState {
  const { value, context } = link.getSnapshot();
  return { connected: value === 'connected', closed: value === 'closed', error: context.error };
}
