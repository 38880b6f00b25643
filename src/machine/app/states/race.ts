import { RACE_MOVES } from '../../race/moves';
import { raceRequestFor, reporterOf } from '../context';
import { appSetup } from '../setup';

export const RaceMenu = appSetup.createStateConfig({
  entry: 'keepTable',
  on: { 'host-race': 'AtRace.Opening', cancel: 'Home' },
});

/** Until the referee has said who is there, the screen that the player came from stays up. */
const backTo = (screen: string) =>
  ({ cancel: screen, 'race.failed': { target: screen, actions: 'showNotice' } }) as const;

export const AtRace = appSetup.createStateConfig({
  tags: 'seated',
  entry: 'keepTable',
  invoke: {
    src: 'race',
    input: ({ context, event, self }) => ({
      desk: context.desk,
      request: raceRequestFor(event),
      report: reporterOf(self),
    }),
  },
  initial: 'Opening',
  on: {
    'race.opened': { actions: ['keepTable', 'keepServer'] },
    'race.met': '.Racing',
    invited: { actions: ['keepTyped', 'deferInvite'] },
  },
  states: {
    Opening: { on: backTo('#app.RaceMenu') },
    Connecting: {
      on: {
        ...backTo('#app.Joining'),
        'race.met': { target: 'Racing', actions: 'rememberAddress' },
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
