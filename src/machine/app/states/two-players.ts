import { not } from 'xstate';
import { runningGameOf } from '../context';
import { appSetup } from '../setup';
import { Reviewing } from './modes';

/** A match for two players at this computer. A fleet can be seen and moved only in `Placing`. */
export const TwoPlayers = appSetup.createStateConfig({
  initial: 'Curtain',
  on: {
    leave: { actions: 'moveBothSeats', target: '#app.Home' },
    pause: '#app.Home',
  },
  states: {
    Curtain: {
      always: { guard: not('hasPlacer'), target: 'AtBoard' },
      on: { 'lift-curtain': 'Placing' },
    },
    Placing: {
      // A resumed game may end by itself, on a message that had not been delivered.
      always: { guard: not('hasPlacer'), target: 'AtBoard' },
      on: {
        move: { actions: 'movePlacer' },
        turn: { actions: 'movePlacer' },
        random: { actions: 'movePlacer' },
        ready: { actions: 'movePlacer', target: 'Curtain' },
      },
    },
    AtBoard: {
      invoke: { src: 'coach', input: ({ context }) => runningGameOf(context) },
      exit: 'clearCoachOdds',
      always: { guard: 'hasPlacer', target: 'Curtain' },
      on: {
        'coach.advised': { actions: 'setCoachOdds' },
        'fire-as': { actions: 'fireAs' },
        'resign-as': { actions: 'resignAs' },
        rematch: { actions: 'moveBothSeats' },
        review: { guard: 'recorded', target: 'Reviewing' },
      },
    },
    Reviewing,
  },
});
