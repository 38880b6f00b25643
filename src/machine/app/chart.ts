import { assertEvent, assign, enqueueActions, setup, type SnapshotFrom } from 'xstate';
import type { Result } from '../../game/result';
import type { Intent } from '../intent';
import { hasBegun } from '../match/position';
import type { Notice, SavedSeries } from '../view';
import type { Desk, Table, TableRequest } from './desk';
import { sit, type AppReport } from './sitting';

type AppEvent = Intent | AppReport;

interface AppContext {
  readonly desk: Desk;
  readonly saved: readonly SavedSeries[];
  /** The address last submitted, kept as it was typed. */
  readonly typed: string;
  readonly table?: Table;
  readonly notice?: Notice;
  readonly notices: number;
}

const MOVES = [
  'move',
  'turn',
  'random',
  'ready',
  'fire',
  'resign',
  'claim',
  'keep-waiting',
  'rematch',
  'leave',
] as const;

function requestFor(event: AppEvent, table: Table | undefined): TableRequest {
  if (event.type === 'join') return { kind: 'join', address: event.address };
  if (event.type === 'resume') return { kind: 'resume', id: event.id };
  if (event.type === 'play-computer')
    return { kind: 'computer', rules: 'classic', level: 'normal' };
  const seating = event.type === 'send-away' ? table?.player.seating : undefined;
  return seating?.seat === 'host'
    ? { kind: 'host', rules: seating.rules, lastPort: seating.port }
    : { kind: 'host', rules: 'classic' };
}

function noticed({ notices }: AppContext, text: string): Partial<AppContext> {
  return { notice: { id: notices + 1, text }, notices: notices + 1 };
}

function tell(self: { send(event: AppEvent): void }, result: Result<unknown> | undefined): void {
  if (!result || result.ok || result.code === 'moot') return;
  self.send({ type: 'notice', text: result.message });
}

/** Which screen is up. An Intent that the screen has no transition for changes nothing. */
export const appChart = setup({
  types: { context: {} as AppContext, events: {} as AppEvent, input: {} as { desk: Desk } },
  actors: { sit },
  guards: {
    maySendAway: ({ context: { table } }) => {
      const series = table?.player.series;
      return table?.invitation !== undefined && !!series && !hasBegun(series.match.context);
    },
  },
  actions: {
    showNotice: assign(({ context, event }) =>
      'text' in event ? noticed(context, event.text) : {},
    ),
    clearNotice: assign({ notice: undefined }),
    keepTyped: assign(({ event }) => (event.type === 'join' ? { typed: event.address } : {})),
    keepTable: assign(({ event }) => ({ table: 'table' in event ? event.table : undefined })),
    listSaved: enqueueActions(({ context, enqueue }) => {
      const { saved, problems } = context.desk.saved();
      enqueue.assign({ saved });
      if (problems.length > 0) enqueue.raise({ type: 'notice', text: problems.join(' ') });
    }),
    rename: ({ context, event, self }) => {
      assertEvent(event, 'rename');
      tell(self, context.desk.rename(event.name));
    },
    discard: ({ context, event, self }) => {
      assertEvent(event, 'discard');
      tell(self, context.desk.discard(event.id));
      self.send({ type: 'table.closed' });
    },
    rememberAddress: ({ context: { desk, table } }) => {
      const seating = table?.player.seating;
      if (seating?.seat === 'guest') desk.remember(seating.address);
    },
    move: ({ context, event, self }) => {
      assertEvent(event, MOVES);
      tell(self, context.table?.player.move(event));
    },
    redial: ({ context, event, self }) => {
      assertEvent(event, 'redial');
      tell(self, context.table?.redial?.(event.address));
    },
    sendAway: ({ context }) => context.table?.player.close({ code: 'sent-away' }),
  },
}).createMachine({
  id: 'app',
  context: ({ input }) => ({ ...input, saved: [], typed: '', notices: 0 }),
  initial: 'Home',
  on: {
    notice: { actions: 'showNotice' },
    'dismiss-notice': { actions: 'clearNotice' },
    rename: { actions: 'rename' },
  },
  states: {
    Home: {
      entry: ['keepTable', 'listSaved'],
      on: {
        host: 'AtTable.Hosting',
        'open-join': 'Joining',
        'play-computer': 'AtTable.Opening',
        resume: 'AtTable.Opening',
        discard: { actions: 'discard' },
        'table.closed': { actions: 'listSaved' },
      },
    },
    Joining: {
      entry: 'keepTable',
      on: { join: { target: 'AtTable.Connecting', actions: 'keepTyped' }, cancel: 'Home' },
    },
    AtTable: {
      invoke: {
        src: 'sit',
        input: ({ context, event, self }) => ({
          desk: context.desk,
          request: requestFor(event, context.table),
          report: (report: AppReport) => {
            // A table finishes closing after the application itself has stopped.
            if (self.getSnapshot().status === 'active') self.send(report);
          },
        }),
      },
      initial: 'Opening',
      on: {
        'table.opened': { actions: 'keepTable' },
        'table.failed': { target: 'Home', actions: 'showNotice' },
        'table.met': '.Playing',
      },
      states: {
        Opening: { on: { cancel: '#app.Home' } },
        Hosting: {
          on: { cancel: '#app.Home', 'table.met': { target: 'Playing', actions: 'clearNotice' } },
        },
        Connecting: {
          on: {
            cancel: '#app.Joining',
            'table.failed': { target: '#app.Joining', actions: 'showNotice' },
            'table.met': { target: 'Playing', actions: 'rememberAddress' },
          },
        },
        Playing: {
          on: {
            ...Object.fromEntries(MOVES.map((move) => [move, { actions: 'move' }])),
            leave: { actions: 'move', target: '#app.Home' },
            pause: '#app.Home',
            redial: { actions: 'redial' },
            'send-away': { guard: 'maySendAway', actions: 'sendAway', target: '#app.Rehosting' },
            'table.moved': { actions: 'clearNotice' },
          },
        },
      },
    },
    Rehosting: { always: 'AtTable.Hosting' },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appChart>;
