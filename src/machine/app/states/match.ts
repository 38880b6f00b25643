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
    'match.guest-left': { actions: 'showNotice', target: '#app.Rehosting' },
    'match.stepped': { actions: 'clearNotice' },
  },
  states: {
    AtBoard: {
      invoke: {
        src: 'coach',
        input: ({ context }) => ({ services: context.services, player: playerOf(context) }),
      },
      exit: 'clearCoachOdds',
      on: {
        'coach.advised': { actions: 'setCoachOdds' },
        prefer: { guard: 'aboutCoach', actions: 'prefer', target: 'AtBoard', reenter: true },
        review: { guard: 'recorded', target: 'Reviewing' },
      },
    },
    Reviewing: {
      invoke: [
        {
          src: 'reviewMatch',
          input: ({ context }) => ({
            analysis: context.services.analysis,
            player: playerOf(context),
          }),
        },
        {
          src: 'notifyOfOpponent',
          input: ({ context }) => ({ services: context.services, player: playerOf(context) }),
        },
      ],
      exit: 'clearReview',
      // A rematch that the player asked for begins whenever the opponent accepts it.
      always: { guard: not('recorded'), target: 'AtBoard', actions: 'clearNotice' },
      on: {
        // News of the opponent stays until it is dismissed or replaced.
        'match.stepped': {},
        'review.rated': { actions: 'setReview' },
        'analysis.failed': { target: 'AtBoard', actions: 'showNotice' },
        'export-record': { actions: 'exportRecord' },
        back: 'AtBoard',
      },
    },
  },
});
