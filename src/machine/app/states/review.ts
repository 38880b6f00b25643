import { retriedGameOf, retryInputOf } from '../context';
import { appSetup } from '../setup';

const Retrying = appSetup.createStateConfig({
  entry: 'noteRetriedStep',
  invoke: { src: 'holdRetry', input: ({ context }) => retryInputOf(context) },
  initial: 'Opening',
  on: {
    retry: { target: 'Retrying', reenter: true },
    'retry.failed': { target: 'Stepping', actions: 'showNotice' },
    'end-retry': 'Stepping',
    // There is nothing to keep for later.
    pause: 'Stepping',
  },
  states: {
    Opening: {
      on: {
        'retry.changed': { target: 'Playing', actions: ['setRetry', 'countRetry'] },
      },
    },
    Playing: {
      invoke: { src: 'coach', input: ({ context }) => retriedGameOf(context) },
      exit: 'clearCoachOdds',
      on: {
        'retry.changed': { actions: 'setRetry' },
        fire: { actions: 'fireInRetry' },
        'coach.advised': { actions: 'setCoachOdds' },
        prefer: { guard: 'aboutCoach', actions: 'prefer', target: 'Playing', reenter: true },
      },
    },
  },
});

/** What every review has inside it. Whatever it was opened from stays open behind a retry. */
export const InReview = appSetup.createStateConfig({
  initial: 'Stepping',
  exit: 'clearReview',
  states: {
    Stepping: { entry: 'setRetry', on: { retry: { guard: 'mayRetry', target: 'Retrying' } } },
    Retrying,
  },
});
