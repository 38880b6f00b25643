import {
  assertEvent,
  assign,
  fromCallback,
  or,
  setup,
  type AnyEventObject,
  type SnapshotFrom,
} from 'xstate';
import type { RoomView } from '../api/view';
import type { RoomCredentials } from '../protocol/handshake';
import { serverCause, type LinkError } from '../protocol/link-error';
import type { Environment } from '../runtime/environment';
import { retryPause } from '../runtime/retry';

/** Trying again would get the same answer. */
const HOPELESS: readonly unknown[] = ['idle', 'offensive-name', 'version'];

export interface RoomInput {
  readonly env: Pick<Environment, 'clock' | 'random'>;
  /** Makes one attempt, and resolves once it has failed or the room that it opened is lost. */
  hold(
    wanted: RoomCredentials | undefined,
    opened: (room: RoomCredentials) => void,
  ): Promise<LinkError>;
  /** A guest has a seat, and may have no other way back to it. */
  hasGuest(): boolean;
  /** Keeps a new room with the game, so that a resumed game asks for the same one. */
  remember(room: RoomCredentials): void;
  forget(): void;
}

interface RoomContext extends RoomInput {
  /** The room that is open, or is to be opened again. */
  readonly room?: RoomCredentials;
  /** The server has refused the room's ticket, so the next attempt asks for a new room. */
  readonly ticketRefused?: boolean;
  /** The room has another code than the one that the guest was given. */
  readonly moved?: boolean;
  readonly error?: LinkError;
  readonly replacements: number;
  readonly retries: number;
  /** When the attempt began, or when an open room was lost. The pause counts from then. */
  readonly since: number;
}

type RoomEvent =
  | { type: 'open'; room?: RoomCredentials }
  | { type: 'opened'; room: RoomCredentials }
  | { type: 'lost'; error: LinkError }
  | { type: 'guest-connected' | 'close' };

const errorOf = (event: RoomEvent): LinkError | undefined =>
  event.type === 'lost' ? event.error : undefined;

/** A host's room on a server. Attempts never overlap: one that arrived late would evict the other. */
export const roomChart = setup({
  types: { context: {} as RoomContext, events: {} as RoomEvent, input: {} as RoomInput },
  actors: {
    hold: fromCallback<AnyEventObject, RoomContext>(({ input, sendBack }) => {
      const wanted = input.ticketRefused ? undefined : input.room;
      const opened = (room: RoomCredentials): void => {
        sendBack({ type: 'opened', room });
      };
      void input.hold(wanted, opened).then((error) => {
        sendBack({ type: 'lost', error });
      });
    }),
  },
  delays: {
    pause: ({ context: { env, retries, since } }) =>
      Math.max(0, retryPause(retries, env.random) - (env.clock.now() - since)),
  },
  guards: {
    refusalIsFinal: ({ event }) => errorOf(event)?.final === true,
    staleTicket: ({ context, event }) =>
      serverCause(errorOf(event)) === 'bad-ticket' && !!context.room && !context.ticketRefused,
    // Once may be an attempt of our own that arrived late. Twice is another copy of the game.
    replacedAgain: ({ context, event }) =>
      serverCause(errorOf(event)) === 'replaced' && context.replacements > 0,
    hasGuest: ({ context }) => context.hasGuest(),
    mayReopen: ({ context, event }) =>
      !!context.room && !HOPELESS.includes(serverCause(errorOf(event))),
  },
  actions: {
    startAfresh: assign(({ event }) => {
      assertEvent(event, 'open');
      const cleared = { ticketRefused: false, moved: false, error: undefined, replacements: 0 };
      return { ...cleared, room: event.room, retries: 0 };
    }),
    noteTime: assign({ since: ({ context }) => context.env.clock.now() }),
    rememberRoom: ({ context, event }) => {
      assertEvent(event, 'opened');
      if (event.room.ticket !== context.room?.ticket) context.remember(event.room);
    },
    setRoom: assign(({ context, event }) => {
      assertEvent(event, 'opened');
      const { room } = event;
      const moved = !!context.moved || room.code !== (context.room ?? room).code;
      return { room, moved, retries: 0, ticketRefused: false, error: undefined };
    }),
    setError: assign(({ context, event }) => ({
      error: errorOf(event),
      replacements: context.replacements + Number(serverCause(errorOf(event)) === 'replaced'),
    })),
    dropTicket: assign({ ticketRefused: true }),
    clearMoved: assign({ moved: false }),
    countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
    forgetUnusedRoom: ({ context }) => {
      if (!context.hasGuest()) context.forget();
    },
  },
}).createMachine({
  id: 'room',
  context: ({ input }) => ({ ...input, replacements: 0, retries: 0, since: 0 }),
  initial: 'Closed',
  on: {
    open: { target: '.Holding', actions: 'startAfresh' },
    close: '.Closed',
    'guest-connected': { actions: 'clearMoved' },
  },
  states: {
    Closed: {},
    Holding: {
      invoke: { src: 'hold', input: ({ context }) => context },
      initial: 'Opening',
      states: {
        Opening: {
          entry: 'noteTime',
          on: { opened: { target: 'Open', actions: ['rememberRoom', 'setRoom'] } },
        },
        Open: { exit: 'noteTime' },
      },
      on: {
        lost: [
          { guard: or(['refusalIsFinal', 'replacedAgain']), target: 'Failed', actions: 'setError' },
          { guard: 'staleTicket', target: 'Pausing', actions: 'dropTicket' },
          { guard: or(['hasGuest', 'mayReopen']), target: 'Pausing', actions: 'setError' },
          { target: 'Failed', actions: 'setError' },
        ],
      },
    },
    Pausing: { after: { pause: { target: 'Holding', actions: 'countRetry' } } },
    Failed: { entry: 'forgetUnusedRoom' },
  },
});

export function statusOf(room: SnapshotFrom<typeof roomChart>): RoomView['status'] | undefined {
  if (room.matches('Closed')) return undefined;
  if (room.matches({ Holding: 'Open' })) return 'open';
  if (room.matches('Failed')) return 'failed';
  return room.context.error ? 'reopening' : 'opening';
}
