import { sendTo, type SnapshotFrom } from 'xstate';
import { LOADING_LIST } from '../history/record-list';
import { reporterOf, requestFor } from './context';
import { History } from './states/history';
import { Playing } from './states/match';
import { InRace, RaceMenu } from './states/race';
import { appSetup } from './setup';

/** A join that fails says so within 10 s, however many saved seats it has to try. */
const REJOIN_LIMIT_MS = 9500;

const Hosting = appSetup.createStateConfig({
  initial: 'OpeningPort',
  on: { cancel: '#app.Home', 'match.connected': { target: 'Playing', actions: 'clearNotice' } },
  states: {
    OpeningPort: { on: { 'match.opened': { target: 'Waiting', actions: 'setHandle' } } },
    Waiting: {
      invoke: {
        src: 'announce',
        input: ({ context: { services, handle } }) => ({ services, handle }),
      },
      exit: 'clearDiscovery',
      on: {
        'nearby.announced': { actions: 'setVisibility' },
        'open-room': { actions: 'openRoom' },
        'match.changed': { actions: 'rememberRoomServer' },
        'close-room': { actions: 'leaveRoom' },
        prefer: { guard: 'aboutDiscovery', actions: 'prefer', target: 'Waiting', reenter: true },
      },
    },
  },
});

// The lists outlast this state, so that they stay on screen through an attempt to connect.
const Joining = appSetup.createStateConfig({
  entry: 'setHandle',
  invoke: [
    { src: 'browseNearby', input: ({ context }) => context.services },
    {
      src: 'browse',
      input: ({ context: { services, lobby } }) => ({ services, server: lobby?.server }),
    },
  ],
  on: {
    'nearby.found': { actions: 'setNearby' },
    'lobby.listed': { actions: 'setLobby' },
    browse: { actions: 'askLobby', target: 'Joining', reenter: true },
    prefer: {
      guard: 'aboutDiscovery',
      actions: ['prefer', 'clearDiscovery'],
      target: 'Joining',
      reenter: true,
    },
    join: { target: 'InMatch.Connecting', actions: 'setTypedAddress' },
    cancel: 'Home',
  },
});

/** Which screen is up. An Intent that the screen has no transition for changes nothing. */
export const appChart = appSetup.createMachine({
  id: 'app',
  context: ({ input: { services } }) => ({
    services,
    saved: [],
    typedAddress: '',
    recordList: LOADING_LIST,
    page: 0,
    notices: 0,
    downloads: 0,
  }),
  initial: 'Home',
  on: {
    notice: { actions: 'showNotice' },
    invited: { target: '.Joining', actions: 'setTypedAddress' },
    'dismiss-notice': { actions: ['clearNotice', 'clearDownload'] },
    'record.exported': { actions: 'offerDownload' },
    rename: { actions: 'rename' },
    prefer: { actions: 'prefer' },
    'forget-fleet': { actions: 'forgetFleet' },
  },
  states: {
    Home: {
      entry: ['setHandle', 'setLobby', 'listSaved', 'clearDiscovery'],
      on: {
        host: 'InMatch.Hosting',
        'open-join': 'Joining',
        'play-computer': 'InMatch.Opening',
        'open-history': 'History',
        'open-race': 'RaceMenu',
        resume: [{ guard: 'isSavedRace', target: 'InRace.Resuming' }, 'InMatch.Opening'],
        discard: { actions: 'discard' },
        'match.closed': { actions: 'listSaved' },
      },
    },
    Joining,
    History,
    RaceMenu,
    InRace,
    InMatch: {
      tags: 'seated',
      invoke: {
        id: 'openMatchActor',
        src: 'openMatchActor',
        input: ({ context, event, self }) => ({
          services: context.services,
          request: requestFor(context, event),
          report: reporterOf(self),
        }),
      },
      initial: 'Opening',
      on: {
        'match.opened': { actions: 'setHandle' },
        'match.failed': { target: 'Home', actions: 'showNotice' },
        'match.connected': '.Playing',
        invited: { actions: ['setTypedAddress', 'deferInvite'] },
      },
      states: {
        Opening: { on: { cancel: '#app.Home' } },
        Hosting,
        Connecting: {
          after: { [REJOIN_LIMIT_MS]: { actions: sendTo('openMatchActor', { type: 'overdue' }) } },
          on: {
            cancel: '#app.Joining',
            'match.is-race': '#app.InRace.Connecting',
            'match.failed': { target: '#app.Joining', actions: 'showNotice' },
            'match.connected': { target: 'Playing', actions: 'rememberAddress' },
          },
        },
        Playing,
      },
    },
    Rehosting: { always: 'InMatch.Hosting' },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appChart>;
