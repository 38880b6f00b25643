import { assertEvent } from 'xstate';
import { matchOf } from '../services';
import { actorSetup, showFailure } from '../setup-actors';

const { assign, createAction, enqueueActions } = actorSetup;

/** Notices, settings and saved series. */
export const homeActions = {
  showNotice: assign(({ context: { notices }, event }) => {
    if (!('text' in event) || event.type === 'say') return {};
    const notice = { id: notices + 1, text: event.text };
    const about = 'about' in event && { about: event.about };
    const noticeCause = 'cause' in event ? event.cause : undefined;
    return { notice: { ...notice, ...about }, noticeCause, notices: notice.id };
  }),
  clearNotice: assign({ notice: undefined, noticeCause: undefined }),

  listSaved: enqueueActions(({ context, enqueue }) => {
    const { saved, errors } = context.services.saved();
    enqueue.assign({ saved });
    if (errors.length > 0) enqueue.raise({ type: 'notice', text: errors });
  }),
  rename: createAction(({ context, event, self }) => {
    assertEvent(event, 'rename');
    showFailure(self, context.services.rename(event.name));
  }),
  prefer: createAction(({ context, event, self }) => {
    assertEvent(event, 'prefer');
    showFailure(self, context.services.updatePreferences(event.change));
    // A host may change the rules until a guest has been welcomed.
    const { rules } = event.change;
    const match = matchOf(context.handle);
    if (rules && match?.seating.seat === 'host')
      match.changeSeatingIfUnsaved({ ...match.seating, rules });
  }),
  forgetFleet: createAction(({ context: { services }, event, self }) => {
    assertEvent(event, 'forget-fleet');
    const savedFleets = services.fleetStore().savedFleets.filter((fleet) => fleet !== event.fleet);
    showFailure(self, services.saveFleetStore({ ...services.fleetStore(), savedFleets }));
  }),
  forgetGames: enqueueActions(({ context, enqueue }) => {
    const forgotten = context.services.forgetGames();
    if (forgotten.ok) enqueue.assign({ gamesForgotten: true });
    else enqueue.raise({ type: 'notice', text: forgotten });
  }),
  clearGamesForgotten: assign({ gamesForgotten: undefined }),
  discard: createAction(({ context, event, self }) => {
    assertEvent(event, 'discard');
    showFailure(self, context.services.discard(event.id));
    self.send({ type: 'saved.changed' });
  }),
};
