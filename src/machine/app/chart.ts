import type { SnapshotFrom } from 'xstate';
import { LOADING_LIST } from '../history/record-list';
import { History } from './states/history';
import { InGame } from './states/game';
import { appSetup } from './setup';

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
    join: { target: 'InGame.Connecting', actions: 'setTypedAddress' },
    cancel: [{ guard: 'cameFromRaceMenu', target: 'RaceMenu' }, 'Home'],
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
    retries: 0,
  }),
  initial: 'Home',
  on: {
    notice: { actions: 'showNotice' },
    invited: { target: '.Joining', actions: 'setTypedAddress' },
    'dismiss-notice': { actions: ['clearNotice', 'clearDownload', 'clearGamesForgotten'] },
    'record.exported': { actions: 'offerDownload' },
    rename: { actions: 'rename' },
    prefer: { actions: 'prefer' },
    'forget-fleet': { actions: 'forgetFleet' },
    'forget-games': { actions: 'forgetGames' },
  },
  states: {
    Home: {
      entry: ['setHandle', 'setLobby', 'listSaved', 'clearDiscovery', 'leaveRaceMenu'],
      on: {
        host: 'InGame.Hosting',
        'open-join': 'Joining',
        'play-computer': 'InGame.Opening',
        'open-two-players': 'TwoPlayersMenu',
        'open-melee': 'InGame.Opening',
        'open-history': 'History',
        'open-race': 'RaceMenu',
        resume: [{ guard: 'isSavedRace', target: 'InGame.ResumingRace' }, 'InGame.Opening'],
        discard: { actions: 'discard' },
        'game.closed': { actions: 'listSaved' },
        'saved.changed': { actions: 'listSaved' },
      },
    },
    Joining,
    History,
    RaceMenu: {
      entry: ['setHandle', 'setLobby', 'clearDiscovery', 'enterRaceMenu'],
      on: { 'host-race': 'InGame.OpeningRace', 'open-join': 'Joining', cancel: 'Home' },
    },
    TwoPlayersMenu: {
      entry: 'setHandle',
      on: {
        'play-two-players': { target: 'InGame.OpeningTwoPlayers', actions: 'rememberPlayers' },
        cancel: 'Home',
      },
    },
    InGame,
    Rehosting: { always: 'InGame.Hosting' },
  },
});

export type AppSnapshot = SnapshotFrom<typeof appChart>;
