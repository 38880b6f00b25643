import { not } from 'xstate';
import { MOVES } from '../../match/moves';
import { MELEE_MOVES } from '../../melee/moves';
import { RACE_MOVES } from '../../race/moves';
import { openMatchOf, runningGameOf } from '../context';
import { appSetup } from '../setup';
import { InReview } from './review';

const playing = <Action extends string>(moves: readonly string[], actions: Action) =>
  ({
    ...Object.fromEntries(moves.map((move) => [move, { actions }])),
    leave: { actions, target: '#app.Home' },
    pause: '#app.Home',
  }) as const;

export const INTERNET_ACCESS = {
  'open-to-internet': { actions: 'openToInternet' },
  'close-to-internet': { actions: 'closeToInternet' },
} as const;

export const WEB_ACCESS = { 'invite-phone': { actions: 'invitePhone' } } as const;

export const ROOM_ACCESS = {
  'open-room': { actions: 'openRoom' },
  'game.changed': { actions: 'rememberServer' },
  'close-room': { actions: 'leaveRoom' },
} as const;

export const HABITS = {
  'read-habits': { actions: ['setHabits', 'readHabits'] },
  'habits.read': { actions: 'setHabits' },
} as const;

const PLACING = {
  ready: { actions: 'ready' },
  'save-fleet': { actions: 'saveFleet' },
  'use-saved-fleet': { actions: 'useKeptFleet' },
  'use-last-fleet': { actions: 'useKeptFleet' },
} as const;

/** A review of the game that has just ended, with its link still up. */
export const Reviewing = appSetup.createStateConfig({
  ...InReview,
  invoke: { src: 'reviewGame', input: ({ context }) => runningGameOf(context) },
  // A rematch or the next round begins whenever someone else says so.
  always: { guard: not('recorded'), target: 'AtBoard', actions: 'clearNotice' },
  on: {
    // News of the opponent stays until it is dismissed or replaced.
    'game.stepped': {},
    'review.rated': { actions: 'setReview' },
    'analysis.failed': { target: 'AtBoard', actions: 'showNotice' },
    ...HABITS,
    'export-record': { actions: 'exportRecord' },
    back: 'AtBoard',
  },
});

export const Match = appSetup.createStateConfig({
  invoke: { src: 'findHighlights', input: ({ context }) => openMatchOf(context) },
  exit: 'clearHighlights',
  initial: 'AtBoard',
  on: {
    ...playing(MOVES, 'matchMove'),
    ...PLACING,
    ...WEB_ACCESS,
    'keep-waiting': { actions: 'keepWaiting' },
    redial: { actions: 'redial' },
    'send-away': { guard: 'mayRehost', actions: 'sendAway', target: '#app.Rehosting' },
    'game.guest-left': { actions: 'showNotice', target: '#app.Rehosting' },
    'game.stepped': { actions: 'clearNotice' },
    'highlights.found': { actions: 'setHighlights' },
  },
  states: {
    AtBoard: {
      invoke: { src: 'coach', input: ({ context }) => runningGameOf(context) },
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

/** A game that others can join at any time is announced, whichever screen is up. */
const OpenToAll = appSetup.createStateConfig({
  type: 'parallel',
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

export const Race = appSetup.createStateConfig({
  ...OpenToAll,
  invoke: { src: 'soloRace', input: ({ context }) => runningGameOf(context) },
  exit: 'setSolo',
  on: {
    ...playing(RACE_MOVES, 'raceMove'),
    ...INTERNET_ACCESS,
    ...WEB_ACCESS,
    'solo.changed': { actions: 'setSolo' },
  },
});

export const Melee = appSetup.createStateConfig({
  ...OpenToAll,
  invoke: { src: 'noteMeleeFleets', input: ({ context }) => runningGameOf(context) },
  on: {
    ...playing(MELEE_MOVES, 'meleeMove'),
    ...PLACING,
    ...ROOM_ACCESS,
    ...INTERNET_ACCESS,
    ...WEB_ACCESS,
    aim: { actions: 'aim' },
    'add-computer': { actions: 'addComputer' },
    'remove-computer': { actions: 'removeComputer' },
  },
});
