import { assertEvent } from 'xstate';
import { savedFleet, saving, showing } from '../../match/saved-fleets';
import { MOVES } from '../../match/moves';
import { RACE_MOVES } from '../../race/moves';
import { base, tell } from '../setup-actors';
import { playerOf } from '../context';
import { rememberServer } from '../actors/server-lobby';

const { assign, createAction, raise } = base;

/** In a seat, at a match or a race. */
export const tableActions = {
  keepTyped: assign(({ event }) => ('address' in event ? { typed: event.address } : {})),
  deferInvite: raise({ type: 'notice', text: 'An invite is waiting on the Join screen.' }),
  keepTable: assign(({ event }) => ({
    table: 'table' in event ? event.table : undefined,
    race: 'race' in event ? event.race : undefined,
  })),
  rememberAddress: createAction(({ context: { desk, table, race } }) => {
    const seating = table?.player.seating ?? race?.racer.seating;
    if (seating && seating.seat !== 'host') desk.remember(seating.address);
  }),
  move: createAction(({ context, event, self }) => {
    assertEvent(event, MOVES);
    tell(self, context.table?.player.move(event));
  }),
  redial: createAction(({ context, event, self }) => {
    assertEvent(event, 'redial');
    tell(self, context.table?.redial?.(event.address));
  }),
  sendAway: createAction(({ context }) => context.table?.player.close({ code: 'sent-away' })),
  saveFleet: createAction(({ context: { desk, table }, self }) => {
    const { rules, fleet } = table?.player.view() ?? {};
    if (rules && fleet) tell(self, desk.keepDrydock(saving(desk.drydock(), rules, fleet)));
  }),
  useSavedFleet: createAction(({ context, self }) => {
    const player = playerOf(context);
    const rules = player.view()?.rules;
    const layout = rules && savedFleet(context.desk.drydock(), rules);
    if (layout) tell(self, player.move({ type: 'arrange', layout }));
  }),
  // Every ending reveals a committed fleet, so it counts as seen from here on.
  ready: createAction(({ context, self }) => {
    const { desk } = context;
    const player = playerOf(context);
    const fleet = player.view()?.fleet;
    const ready = player.move({ type: 'ready' });
    tell(self, ready);
    if (ready.ok && fleet) desk.keepDrydock(showing(desk.drydock(), player.seating, fleet));
  }),
  keepAdvice: assign(({ event }) => ('advice' in event ? { advice: event.advice } : {})),
  clearAdvice: assign({ advice: undefined }),

  // In a race
  keepServer: createAction(({ context: { desk, race } }) => {
    if (race?.server !== undefined) rememberServer(desk, race.server);
  }),
  raceMove: createAction(({ context, event, self }) => {
    assertEvent(event, RACE_MOVES);
    tell(self, context.race?.racer.move(event));
  }),
};
