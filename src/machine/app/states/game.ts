import { sendTo } from 'xstate';
import { reporterOf, requestFor } from '../context';
import { appSetup } from '../setup';
import { INTERNET_ACCESS, Match, Melee, Race, ROOM_ACCESS, WEB_ACCESS } from './modes';
import { TwoPlayers } from './two-players';

/** A join that fails on a link that is not slow says so within 10 s, however many saved seats it has to try. */
const REJOIN_LIMIT_MS = 9500;

/** Until there is a game to show, the screen that the player came from stays up. */
const backTo = (screen: string) =>
  ({ cancel: screen, 'game.failed': { target: screen, actions: 'showNotice' } }) as const;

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
        ...ROOM_ACCESS,
        ...INTERNET_ACCESS,
        ...WEB_ACCESS,
        'open-join': '#app.Joining',
        prefer: { guard: 'aboutDiscovery', actions: 'prefer', target: 'Waiting', reenter: true },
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
    OpeningTwoPlayers: { on: backTo('#app.TwoPlayersMenu') },
    ResumingRace: { on: backTo('#app.Home') },
    Hosting,
    Connecting: {
      after: { [REJOIN_LIMIT_MS]: { actions: sendTo('openGame', { type: 'overdue' }) } },
      on: {
        ...backTo('#app.Joining'),
        'game.connected': { target: 'Playing', actions: 'rememberAddress' },
      },
    },
    Playing: {
      always: [
        { guard: 'isTwoPlayers', target: 'TwoPlayers' },
        { guard: 'isMatch', target: 'Match' },
        { guard: 'isMelee', target: 'Melee' },
        'Race',
      ],
    },
    Match,
    TwoPlayers,
    Race,
    Melee,
  },
});
