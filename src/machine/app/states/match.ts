import { not } from 'xstate';
import { MOVES } from '../../match/moves';
import { playerOf } from '../context';
import { appSetup } from '../setup';

export const Playing = appSetup.createStateConfig({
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
    'table.deserted': { actions: 'showNotice', target: '#app.Rehosting' },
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
      invoke: [
        {
          src: 'reviewMatch',
          input: ({ context }) => ({ analyst: context.desk.analyst, player: playerOf(context) }),
        },
        {
          src: 'overhear',
          input: ({ context }) => ({ desk: context.desk, player: playerOf(context) }),
        },
      ],
      exit: 'clearReview',
      // A rematch that the player asked for begins whenever the opponent accepts it.
      always: { guard: not('recorded'), target: 'AtBoard', actions: 'clearNotice' },
      on: {
        // News of the opponent stays until it is dismissed or replaced.
        'table.moved': {},
        'review.rated': { actions: 'keepReview' },
        'study.failed': { target: 'AtBoard', actions: 'showNotice' },
        'export-record': { actions: 'exportRecord' },
        back: 'AtBoard',
      },
    },
  },
});
