import { assertEvent, assign, setup, type ActorRefFrom } from 'xstate';
import type { Clock } from '../runtime/environment';
import {
  answerDoor,
  carry,
  dialOnce,
  greet,
  keepDialing,
  type Carried,
  type GuestEnd,
  type HostEnd,
  type LinkEvent,
} from './actors';
import type { Connection } from '../protocol/frame';
import type { Problem } from '../protocol/link-error';

const GREETING_TIMEOUT_MS = 3500;
const FIRST_CONTACT_TRIES = 3;
const FIRST_CONTACT_PATIENCE_MS = 60_000;

export interface LinkInput {
  readonly clock: Clock;
  readonly carried: Carried;
  /** Exactly one of the two is given. */
  readonly host?: HostEnd;
  readonly guest?: GuestEnd;
  /** The two have greeted before, so that the link never gives up. */
  readonly met: boolean;
}

interface LinkContext extends LinkInput {
  readonly tries: number;
  readonly connection?: Connection;
  readonly problem?: Problem;
}

/** Keeps two players connected. The match chart never hears of it. */
export const linkChart = setup({
  types: { context: {} as LinkContext, events: {} as LinkEvent, input: {} as LinkInput },
  actors: { answerDoor, dialOnce, keepDialing, greet, carry },
  delays: { greetingTimeout: GREETING_TIMEOUT_MS, patience: FIRST_CONTACT_PATIENCE_MS },
  guards: {
    met: ({ context }) => context.met,
    neverMet: ({ context }) => !context.met,
    isGuest: ({ context }) => context.guest !== undefined,
    toldToStop: ({ context, event }) => {
      const problem = context.guest && 'problem' in event ? event.problem : undefined;
      return problem?.code === 'sent-away' || problem?.final === true;
    },
    // The host may already have given us the seat, which only the same secret can take.
    worthRetrying: ({ context, event }) =>
      event.type === 'lost' &&
      event.problem.code === 'dropped' &&
      context.tries < FIRST_CONTACT_TRIES,
  },
  actions: {
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    noteProblem: assign(({ event }) =>
      'problem' in event && event.problem ? { problem: event.problem } : {},
    ),
    noteSilence: assign({ problem: { code: 'silent' } }),
    clearProblem: assign({ problem: undefined }),
    keepConnection: assign(({ event }) => {
      assertEvent(event, 'greeted');
      return { met: true, connection: event.connection, problem: undefined };
    }),
    giveReason: ({ context, event }) => {
      if (event.type === 'close' && event.problem) context.connection?.close(event.problem);
    },
  },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ ...input, tries: 0 }),
  invoke: { src: 'answerDoor', input: ({ context }) => context.host },
  initial: 'listening',
  on: {
    greeted: { target: '.connected', actions: 'keepConnection' },
    close: { target: '.closed', actions: 'noteProblem' },
  },
  states: {
    listening: {
      always: [
        { guard: 'met', target: 'reconnecting' },
        { guard: 'isGuest', target: 'dialing' },
      ],
      on: { 'turned-away': { actions: 'noteProblem' } },
    },
    dialing: {
      invoke: { src: 'dialOnce', input: ({ context: { guest, clock } }) => ({ guest, clock }) },
      on: { reached: 'greeting', failed: { target: 'closed', actions: 'noteProblem' } },
    },
    greeting: {
      entry: 'countTry',
      invoke: {
        src: 'greet',
        input: ({ context: { guest }, event }) => {
          assertEvent(event, 'reached');
          if (!guest) throw new Error('Only a guest dials');
          return { ...event, guest };
        },
      },
      after: {
        greetingTimeout: [
          { guard: 'met', target: 'reconnecting', actions: 'noteSilence' },
          { target: 'closed', actions: 'noteSilence' },
        ],
      },
      on: {
        lost: [
          { guard: 'toldToStop', target: 'closed', actions: 'noteProblem' },
          { guard: 'met', target: 'reconnecting', actions: 'noteProblem' },
          { guard: 'worthRetrying', target: 'reconnecting', actions: 'noteProblem' },
          { target: 'closed', actions: 'noteProblem' },
        ],
      },
    },
    connected: {
      invoke: {
        src: 'carry',
        input: ({ context: { carried }, event }) => {
          assertEvent(event, 'greeted');
          return { carried, connection: event.connection, theyReceived: event.theyReceived };
        },
      },
      exit: 'giveReason',
      on: {
        lost: [
          { guard: 'toldToStop', target: 'closed', actions: 'noteProblem' },
          { target: 'reconnecting', actions: 'noteProblem' },
        ],
      },
    },
    reconnecting: {
      invoke: { src: 'keepDialing', input: ({ context: { guest, clock } }) => ({ guest, clock }) },
      after: { patience: { guard: 'neverMet', target: 'closed' } },
      on: {
        reached: 'greeting',
        failed: [
          { guard: 'toldToStop', target: 'closed', actions: 'noteProblem' },
          { actions: 'noteProblem' },
        ],
        redial: { target: 'reconnecting', reenter: true, actions: 'clearProblem' },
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
  readonly problem: Problem | undefined;
}

export function stateOfLink(link: Link): LinkState {
  const { value, context } = link.getSnapshot();
  return { connected: value === 'connected', closed: value === 'closed', problem: context.problem };
}
