import { RACE_MOVES } from '../../race/moves';
import { raceRequestFor, reporterOf } from '../context';
import { appSetup } from '../setup';

export const RaceMenu = appSetup.createStateConfig({
  entry: 'setHandle',
  on: { 'host-race': 'InRace.Opening', cancel: 'Home' },
});

/** Until the referee has said who is there, the screen that the player came from stays up. */
const backTo = (screen: string) =>
  ({ cancel: screen, 'race.failed': { target: screen, actions: 'showNotice' } }) as const;

export const InRace = appSetup.createStateConfig({
  tags: 'seated',
  entry: 'setHandle',
  invoke: {
    src: 'race',
    input: ({ context, event, self }) => ({
      services: context.services,
      request: raceRequestFor(event),
      report: reporterOf(self),
    }),
  },
  initial: 'Opening',
  on: {
    'race.opened': { actions: ['setHandle', 'rememberRaceServer'] },
    'race.connected': '.Racing',
    invited: { actions: ['setTypedAddress', 'deferInvite'] },
  },
  states: {
    Opening: { on: backTo('#app.RaceMenu') },
    Connecting: {
      on: {
        ...backTo('#app.Joining'),
        'race.connected': { target: 'Racing', actions: 'rememberAddress' },
      },
    },
    Resuming: { on: backTo('#app.Home') },
    Racing: {
      on: {
        ...Object.fromEntries(RACE_MOVES.map((move) => [move, { actions: 'raceMove' }])),
        leave: { actions: 'raceMove', target: '#app.Home' },
        pause: '#app.Home',
      },
    },
  },
});
