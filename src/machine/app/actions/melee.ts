import { assertEvent } from 'xstate';
import { MELEE_MOVES } from '../../melee/moves';
import { meleeOf } from '../services';
import { actorSetup, showFailure } from '../setup-actors';

const { createAction } = actorSetup;

/** In a melee. */
export const meleeActions = {
  meleeMove: createAction(({ context, event, self }) => {
    assertEvent(event, MELEE_MOVES);
    showFailure(self, meleeOf(context.handle)?.move(event));
  }),
  aim: createAction(({ context, event }) => {
    assertEvent(event, 'aim');
    meleeOf(context.handle)?.live.aim(event.cell);
  }),
  addComputer: createAction(({ context, event, self }) => {
    assertEvent(event, 'add-computer');
    showFailure(self, context.handle?.addComputer?.(event.level));
  }),
  removeComputer: createAction(({ context, event, self }) => {
    assertEvent(event, 'remove-computer');
    showFailure(self, context.handle?.removeComputer?.(event.id));
  }),
};
