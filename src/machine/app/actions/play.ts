import { assertEvent } from 'xstate';
import { sentence } from '../../../game/sentence';
import { savedFleet, withSavedFleet, withExposure } from '../../match/saved-fleets';
import { MOVES } from '../../match/moves';
import { RACE_MOVES } from '../../race/moves';
import { actorSetup, showFailure } from '../setup-actors';
import { playerOf } from '../context';
import { rememberServer } from '../actors/server-lobby';

const { assign, createAction, raise } = actorSetup;

/** In a seat, at a match or a race. */
export const playActions = {
  setTypedAddress: assign(({ event }) =>
    'address' in event ? { typedAddress: event.address } : {},
  ),
  deferInvite: raise({ type: 'notice', text: sentence('notice.invite-waiting') }),
  setHandle: assign(({ event }) => ({
    handle: 'handle' in event ? event.handle : undefined,
    race: 'race' in event ? event.race : undefined,
  })),
  rememberAddress: createAction(({ context: { services, handle, race } }) => {
    const seating = handle?.player.seating ?? race?.racer.seating;
    if (seating && seating.seat !== 'host') services.remember(seating.address);
  }),
  move: createAction(({ context, event, self }) => {
    assertEvent(event, MOVES);
    showFailure(self, context.handle?.player.move(event));
  }),
  redial: createAction(({ context, event, self }) => {
    assertEvent(event, 'redial');
    showFailure(self, context.handle?.redial?.(event.address));
  }),
  sendAway: createAction(({ context }) => context.handle?.player.close({ code: 'sent-away' })),
  saveFleet: createAction(({ context: { services, handle }, self }) => {
    const { rules, fleet } = handle?.player.view() ?? {};
    if (rules && fleet)
      showFailure(
        self,
        services.saveFleetStore(withSavedFleet(services.fleetStore(), rules, fleet)),
      );
  }),
  useSavedFleet: createAction(({ context, self }) => {
    const player = playerOf(context);
    const rules = player.view()?.rules;
    const layout = rules && savedFleet(context.services.fleetStore(), rules);
    if (layout) showFailure(self, player.move({ type: 'arrange', layout }));
  }),
  // Every ending reveals a committed fleet, so it counts as seen from here on.
  ready: createAction(({ context, self }) => {
    const { services } = context;
    const player = playerOf(context);
    const fleet = player.view()?.fleet;
    const ready = player.move({ type: 'ready' });
    showFailure(self, ready);
    if (ready.ok && fleet)
      services.saveFleetStore(withExposure(services.fleetStore(), player.seating, fleet));
  }),
  setCoachOdds: assign(({ event }) => ('coachOdds' in event ? { coachOdds: event.coachOdds } : {})),
  clearCoachOdds: assign({ coachOdds: undefined }),

  // In a race
  rememberRaceServer: createAction(({ context: { services, race } }) => {
    if (race?.server !== undefined) rememberServer(services, race.server);
  }),
  raceMove: createAction(({ context, event, self }) => {
    assertEvent(event, RACE_MOVES);
    showFailure(self, context.race?.racer.move(event));
  }),
};
