import { sendTo, type SnapshotFrom } from 'xstate';
import { UNREAD_SHELF } from '../history/record-list';
import { reporterOf, requestFor } from './context';
import { History } from './states/history';
import { Playing } from './states/match';
import { AtRace, RaceMenu } from './states/race';
import { appSetup } from './setup';

/** A join that fails says so within 10 s, however many saved seats it has to try. */
const REJOIN_LIMIT_MS = 9500;

const Hosting = appSetup.createStateConfig({
  initial: 'OpeningPort',
  on: { cancel: '#app.Home', 'table.met': { target: 'Playing', actions: 'clearNotice' } },
  states: {
    OpeningPort: { on: { 'table.opened': { target: 'Waiting', actions: 'keepTable' } } },
    Waiting: {
      invoke: { src: 'announce', input: ({ context: { desk, table } }) => ({ desk, table }) },
      exit: 'clearDiscovery',
      on: {
        'nearby.announced': { actions: 'keepVisibility' },
        'open-room': { actions: 'openRoom' },
        'table.changed': { actions: 'rememberRoomServer' },
        'close-room': { actions: 'leaveRoom' },
        prefer: { guard: 'aboutDiscovery', actions: 'prefer', target: 'Waiting', reenter: true },
      },
    },
  },
});

// The lists outlast this state, so that they stay on screen through an attempt to connect.
const Joining = appSetup.createStateConfig({
  entry: 'keepTable',
  invoke: [
    { src: 'look', input: ({ context }) => context.desk },
    { src: 'browse', input: ({ context: { desk, lobby } }) => ({ desk, server: lobby?.server }) },
  ],
  on: {
    'nearby.found': { actions: 'keepNearby' },
    'lobby.listed': { actions: 'keepLobby' },
    browse: { actions: 'askLobby', target: 'Joining', reenter: true },
    prefer: {
      guard: 'aboutDiscovery',
      actions: ['prefer', 'clearDiscovery'],
      target: 'Joining',
      reenter: true,
    },
    join: { target: 'AtTable.Connecting', actions: 'keepTyped' },
    cancel: 'Home',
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
    invited: { target: '.Joining', actions: 'keepTyped' },
    'dismiss-notice': { actions: ['clearNotice', 'clearDownload'] },
    'record.exported': { actions: 'offerDownload' },
    rename: { actions: 'rename' },
    prefer: { actions: 'prefer' },
    'forget-fleet': { actions: 'forgetFleet' },
  },
  states: {
    Home: {
      entry: ['keepTable', 'keepLobby', 'listSaved', 'clearDiscovery'],
      on: {
        host: 'AtTable.Hosting',
        'open-join': 'Joining',
        'play-computer': 'AtTable.Opening',
        'open-history': 'History',
        'open-race': 'RaceMenu',
        resume: [{ guard: 'namesRace', target: 'AtRace.Resuming' }, 'AtTable.Opening'],
        discard: { actions: 'discard' },
        'table.closed': { actions: 'listSaved' },
      },
    },
    Joining,
    History,
    RaceMenu,
    AtRace,
    AtTable: {
      tags: 'seated',
      invoke: {
        id: 'sit',
        src: 'sit',
        input: ({ context, event, self }) => ({
          desk: context.desk,
          request: requestFor(context, event),
          report: reporterOf(self),
        }),
      },
      initial: 'Opening',
      on: {
        'table.opened': { actions: 'keepTable' },
        'table.failed': { target: 'Home', actions: 'showNotice' },
        'table.met': '.Playing',
        invited: { actions: ['keepTyped', 'deferInvite'] },
      },
      states: {
        Opening: { on: { cancel: '#app.Home' } },
        Hosting,
        Connecting: {
          after: { [REJOIN_LIMIT_MS]: { actions: sendTo('sit', { type: 'overdue' }) } },
          on: {
            cancel: '#app.Joining',
            'table.race': '#app.AtRace.Connecting',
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
