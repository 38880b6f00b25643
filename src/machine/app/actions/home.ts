import { assertEvent } from 'xstate';
import { base, tell } from '../setup-actors';

const { assign, createAction, enqueueActions } = base;

/** Notices, settings and saved series. */
export const homeActions = {
  showNotice: assign(({ context: { notices }, event }) => {
    if (!('text' in event)) return {};
    const notice = { id: notices + 1, text: event.text };
    const about = 'about' in event && { about: event.about };
    return { notice: { ...notice, ...about }, notices: notice.id };
  }),
  clearNotice: assign({ notice: undefined }),

  listSaved: enqueueActions(({ context, enqueue }) => {
    const { saved, problems } = context.desk.saved();
    enqueue.assign({ saved });
    if (problems.length > 0) enqueue.raise({ type: 'notice', text: problems.join(' ') });
  }),
  rename: createAction(({ context, event, self }) => {
    assertEvent(event, 'rename');
    tell(self, context.desk.rename(event.name));
  }),
  prefer: createAction(({ context, event, self }) => {
    assertEvent(event, 'prefer');
    tell(self, context.desk.prefer(event.change));
    if (event.change.rules) context.table?.player.offer(event.change.rules);
  }),
  forgetFleet: createAction(({ context: { desk }, event, self }) => {
    assertEvent(event, 'forget-fleet');
    const savedFleets = desk.drydock().savedFleets.filter((fleet) => fleet !== event.fleet);
    tell(self, desk.keepDrydock({ ...desk.drydock(), savedFleets }));
  }),
  discard: createAction(({ context, event, self }) => {
    assertEvent(event, 'discard');
    tell(self, context.desk.discard(event.id));
    self.send({ type: 'table.closed' });
  }),
};
