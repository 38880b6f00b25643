import { not, sendTo } from 'xstate';
import { MOVES } from '../../match/moves';
import { RACE_MOVES } from '../../race/moves';
import { openMatchOf, reporterOf, requestFor, runningGameOf } from '../context';
import { appSetup } from '../setup';

/** A join that fails on a link that is not slow says so within 10 s, however many saved seats it has to try. */
const REJOIN_LIMIT_MS = 9500;

const playing = <Action extends string>(moves: readonly string[], actions: Action) =>
  ({
    ...Object.fromEntries(moves.map((move) => [move, { actions }])),
    leave: { actions, target: '#app.Home' },
    pause: '#app.Home',
  }) as const;

/** Until there is a game to show, the screen that the player came from stays up. */
const backTo = (screen: string) =>
  ({ cancel: screen, 'game.failed': { target: screen, actions: 'showNotice' } }) as const;

const INTERNET_ACCESS = {
  'open-to-internet': { actions: 'openToInternet' },
  'close-to-internet': { actions: 'closeToInternet' },
} as const;

const Hosting = appSetup.createStateConfig({
  initial: 'OpeningPort',
  on: { cancel: '#app.Home', 'game.connected': { target: 'Playing', actions: 'clearNotice' } },
  states: {
    OpeningPort: { on: { 'game.opened': { target: 'Waiting', actions: 'setHandle' } } },
    Waiting: {
      invoke: {
        src: 'announce',
        input: ({ context: { services, handle } }) => ({ services, handle }),
      },
      exit: 'clearDiscovery',
      on: {
        'nearby.announced': { actions: 'setVisibility' },
        'open-room': { actions: 'openRoom' },
        'game.changed': { actions: 'rememberServer' },
        'close-room': { actions: 'leaveRoom' },
        ...INTERNET_ACCESS,
        'open-join': '#app.Joining',
        prefer: { guard: 'aboutDiscovery', actions: 'prefer', target: 'Waiting', reenter: true },
      },
    },
  },
});

/** A review of the game that has just ended, with its link still up. */
const Reviewing = appSetup.createStateConfig({
  invoke: { src: 'reviewGame', input: ({ context }) => runningGameOf(context) },
  exit: 'clearReview',
  // A rematch or the next round begins whenever someone else says so.
  always: { guard: not('recorded'), target: 'AtBoard', actions: 'clearNotice' },
  on: {
    // News of the opponent stays until it is dismissed or replaced.
    'game.stepped': {},
    'review.rated': { actions: 'setReview' },
    'analysis.failed': { target: 'AtBoard', actions: 'showNotice' },
    'export-record': { actions: 'exportRecord' },
    back: 'AtBoard',
  },
});

const Match = appSetup.createStateConfig({
  invoke: { src: 'findHighlights', input: ({ context }) => openMatchOf(context) },
  exit: 'clearHighlights',
  initial: 'AtBoard',
  on: {
    ...playing(MOVES, 'matchMove'),
    ready: { actions: 'ready' },
    'keep-waiting': { actions: 'keepWaiting' },
    'save-fleet': { actions: 'saveFleet' },
    'use-saved-fleet': { actions: 'useKeptFleet' },
    'use-last-fleet': { actions: 'useKeptFleet' },
    redial: { actions: 'redial' },
    'send-away': { guard: 'mayRehost', actions: 'sendAway', target: '#app.Rehosting' },
    'game.guest-left': { actions: 'showNotice', target: '#app.Rehosting' },
    'game.stepped': { actions: 'clearNotice' },
    'highlights.found': { actions: 'setHighlights' },
  },
  states: {
    AtBoard: {
      invoke: { src: 'coach', input: ({ context }) => openMatchOf(context) },
      exit: 'clearCoachOdds',
      on: {
        'coach.advised': { actions: 'setCoachOdds' },
        prefer: { guard: 'aboutCoach', actions: 'prefer', target: 'AtBoard', reenter: true },
        review: { guard: 'recorded', target: 'Reviewing' },
      },
    },
    Reviewing: {
      ...Reviewing,
      invoke: [
        Reviewing.invoke,
        { src: 'notifyOfOpponent', input: ({ context }) => openMatchOf(context) },
      ],
    },
  },
});

const Race = appSetup.createStateConfig({
  invoke: { src: 'soloRace', input: ({ context }) => runningGameOf(context) },
  exit: 'setSolo',
  type: 'parallel',
  on: {
    ...playing(RACE_MOVES, 'raceMove'),
    ...INTERNET_ACCESS,
    'solo.changed': { actions: 'setSolo' },
  },
  states: {
    Screen: {
      initial: 'AtBoard',
      states: {
        AtBoard: { on: { review: { guard: 'recorded', target: 'Reviewing' } } },
        Reviewing,
      },
    },
    Announcing: {
      invoke: { src: 'announce', input: ({ context }) => runningGameOf(context) },
      exit: 'clearDiscovery',
      on: {
        'nearby.announced': { actions: 'setVisibility' },
        prefer: { guard: 'aboutDiscovery', actions: 'prefer', target: 'Announcing', reenter: true },
      },
    },
  },
});

/** A game of any mode, from the request to open it until the player goes home. */
export const InGame = appSetup.createStateConfig({
  invoke: {
    id: 'openGame',
    src: 'openGame',
    input: ({ context, event, self }) => ({
      services: context.services,
      request: requestFor(context, event),
      report: reporterOf(self),
    }),
  },
  initial: 'Opening',
  on: {
    'game.opened': { actions: ['setHandle', 'rememberServer'] },
    'game.failed': { target: 'Home', actions: 'showNotice' },
    'game.connected': '.Playing',
    invited: { actions: ['setTypedAddress', 'deferInvite'] },
  },
  states: {
    Opening: { on: backTo('#app.Home') },
    OpeningRace: { on: backTo('#app.RaceMenu') },
    ResumingRace: { on: backTo('#app.Home') },
    Hosting,
    Connecting: {
      after: { [REJOIN_LIMIT_MS]: { actions: sendTo('openGame', { type: 'overdue' }) } },
      on: {
        ...backTo('#app.Joining'),
        'game.connected': { target: 'Playing', actions: 'rememberAddress' },
      },
    },
    Playing: { always: [{ guard: 'isMatch', target: 'Match' }, 'Race'] },
    Match,
    Race,
  },
});
