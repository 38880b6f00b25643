import { not, type SnapshotFrom } from 'xstate';
import { UNREAD_SHELF } from '../history/shelf';
import { playerOf, requestFor, sourceFor } from './context';
import { MOVES, appSetup } from './setup';
import type { AppReport } from './sitting';

const History = appSetup.createStateConfig({
  initial: 'Listing',
  exit: 'clearShelf',
  on: {
    review: { guard: 'namesRecord', target: '.Reviewing' },
    'open-record': '.Reviewing',
    'export-record': { actions: 'exportRecord' },
    'delete-record': { actions: 'deleteRecord' },
    // Reading starts again, because a report that is on its way may still hold the record.
    'record.deleted': { target: '.Listing', actions: 'unshelve' },
  },
  states: {
    Listing: {
      invoke: { src: 'readHistory', input: ({ context }) => context.desk.analyst },
      on: {
        'history.read': { actions: 'keepShelf' },
        'history-page': { actions: 'turnPage' },
        'study.failed': { target: '#app.Home', actions: 'showNotice' },
        back: '#app.Home',
      },
    },
    Reviewing: {
      invoke: {
        src: 'reviewRecord',
        input: ({ context, event }) => ({
          analyst: context.desk.analyst,
          source: sourceFor(event),
        }),
      },
      exit: 'clearReview',
      on: {
        'review.rated': { actions: 'keepReview' },
        'study.failed': { target: 'Listing', actions: 'showNotice' },
        back: 'Listing',
      },
    },
  },
});

const Playing = appSetup.createStateConfig({
  initial: 'AtBoard',
  on: {
    ...Object.fromEntries(MOVES.map((move) => [move, { actions: 'move' }])),
    ready: { actions: 'ready' },
    'save-fleet': { actions: 'saveFleet' },
    'use-saved-fleet': { actions: 'useSavedFleet' },
    leave: { actions: 'move', target: '#app.Home' },
    pause: '#app.Home',
    redial: { actions: 'redial' },
    'send-away': { guard: 'maySendAway', actions: 'sendAway', target: '#app.Rehosting' },
    'table.moved': { actions: 'clearNotice' },
  },
  states: {
    AtBoard: {
      invoke: {
        src: 'coach',
        input: ({ context }) => ({ desk: context.desk, player: playerOf(context) }),
      },
      exit: 'clearAdvice',
      on: {
        'coach.advised': { actions: 'keepAdvice' },
        prefer: { guard: 'aboutCoach', actions: 'prefer', target: 'AtBoard', reenter: true },
        review: { guard: 'recorded', target: 'Reviewing' },
      },
    },
    Reviewing: {
      invoke: {
        src: 'reviewMatch',
        input: ({ context }) => ({ analyst: context.desk.analyst, player: playerOf(context) }),
      },
      exit: 'clearReview',
      // A rematch that the player asked for begins whenever the opponent accepts it.
      always: { guard: not('recorded'), target: 'AtBoard' },
      on: {
        'review.rated': { actions: 'keepReview' },
        'study.failed': { target: 'AtBoard', actions: 'showNotice' },
        'export-record': { actions: 'exportRecord' },
        back: 'AtBoard',
      },
    },
  },
});

/** Which screen is up. An Intent that the screen has no transition for changes nothing. */
export const appChart = appSetup.createMachine({
  id: 'app',
  context: ({ input: { desk } }) => ({
    desk,
    saved: [],
    typed: '',
    shelf: UNREAD_SHELF,
    page: 0,
    notices: 0,
    downloads: 0,
  }),
  initial: 'Home',
  on: {
    notice: { actions: 'showNotice' },
    'dismiss-notice': { actions: ['clearNotice', 'clearDownload'] },
    'record.exported': { actions: 'offerDownload' },
    rename: { actions: 'rename' },
    prefer: { actions: 'prefer' },
    'forget-fleet': { actions: 'forgetFleet' },
  },
  states: {
    Home: {
      entry: ['keepTable', 'listSaved'],
      on: {
        host: 'AtTable.Hosting',
        'open-join': 'Joining',
        'play-computer': 'AtTable.Opening',
        'open-history': 'History',
        resume: 'AtTable.Opening',
        discard: { actions: 'discard' },
        'table.closed': { actions: 'listSaved' },
      },
    },
    Joining: {
      entry: 'keepTable',
      on: { join: { target: 'AtTable.Connecting', actions: 'keepTyped' }, cancel: 'Home' },
    },
    History,
    AtTable: {
      invoke: {
        src: 'sit',
        input: ({ context, event, self }) => ({
          desk: context.desk,
          request: requestFor(context, event),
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
        Playing,
      },
    },
    Rehosting: { always: 'AtTable.Hosting' },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appChart>;
