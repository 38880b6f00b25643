import { assertEvent } from 'xstate';
import { actorSetup, showFailure } from '../setup-actors';

const { assign, createAction } = actorSetup;

/** Playing on from a step of a review. */
export const retryActions = {
  noteRetriedStep: assign(({ event }) => {
    assertEvent(event, 'retry');
    return { retriedFrom: { side: event.side, step: event.step } };
  }),
  countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
  setRetry: assign(({ event }) => ({ retry: 'retry' in event ? event.retry : undefined })),
  fireInRetry: createAction(({ context, event, self }) => {
    assertEvent(event, 'fire');
    showFailure(self, context.retry?.game.session.move(event));
  }),
};
