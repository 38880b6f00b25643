import { assertEvent } from 'xstate';
import { sentence } from '../../../game/sentence';
import { fleetFor, withExposure, withFleet } from '../../match/saved-fleets';
import { actorSetup, showFailure } from '../setup-actors';
import { openMatchOf } from '../context';
import { MOVES } from '../../match/moves';
import { RACE_MOVES } from '../../race/moves';
import { matchOf, raceOf } from '../services';

const { assign, createAction, raise } = actorSetup;

/** In a game. */
export const playActions = {
  setTypedAddress: assign(({ event }) =>
    'address' in event ? { typedAddress: event.address } : {},
  ),
  deferInvite: raise({ type: 'notice', text: sentence('notice.invite-waiting') }),
  setHandle: assign(({ event }) => ({ handle: 'handle' in event ? event.handle : undefined })),
  rememberAddress: createAction(({ context: { services, handle } }) => {
    const seating = handle?.session.seating;
    if (seating?.seat !== 'host' && seating?.address) services.remember(seating.address);
  }),
  raceMove: createAction(({ context, event, self }) => {
    assertEvent(event, RACE_MOVES);
    showFailure(self, raceOf(context.handle)?.move(event));
  }),
  setSolo: assign(({ event }) => ({ solo: 'solo' in event ? event.solo : undefined })),

  // In a match
  matchMove: createAction(({ context, event, self }) => {
    assertEvent(event, MOVES);
    showFailure(self, matchOf(context.handle)?.move(event));
  }),
  redial: createAction(({ context, event, self }) => {
    assertEvent(event, 'redial');
    showFailure(self, context.handle?.redial?.(event.address));
  }),
  keepWaiting: createAction(({ context }) => {
    openMatchOf(context).match.live.keepWaiting();
  }),
  sendAway: createAction(({ context }) => context.handle?.session.close({ code: 'sent-away' })),
  saveFleet: createAction(({ context, self }) => {
    const { services, match } = openMatchOf(context);
    const { rules, fleet } = match.view() ?? {};
    if (!rules || !fleet) return;
    const store = services.fleetStore();
    const savedFleets = withFleet(store.savedFleets, rules, fleet);
    showFailure(self, services.saveFleetStore({ ...store, savedFleets }));
  }),
  useKeptFleet: createAction(({ context, event, self }) => {
    const { services, match } = openMatchOf(context);
    const rules = match.view()?.rules;
    const { savedFleets, lastFleets } = services.fleetStore();
    const layout =
      rules && fleetFor(event.type === 'use-last-fleet' ? lastFleets : savedFleets, rules);
    if (layout) showFailure(self, match.move({ type: 'arrange', layout }));
  }),
  // Every ending reveals a committed fleet, so it counts as seen from here on.
  ready: createAction(({ context, self }) => {
    const { services, match } = openMatchOf(context);
    const { rules, fleet } = match.view() ?? {};
    const ready = match.move({ type: 'ready' });
    showFailure(self, ready);
    if (!ready.ok || !rules || !fleet) return;
    const store = withExposure(services.fleetStore(), match.seating, fleet);
    services.saveFleetStore({ ...store, lastFleets: withFleet(store.lastFleets, rules, fleet) });
  }),
  setCoachOdds: assign(({ event }) => ('coachOdds' in event ? { coachOdds: event.coachOdds } : {})),
  clearCoachOdds: assign({ coachOdds: undefined }),
  setHighlights: assign(({ event }) =>
    'highlights' in event ? { highlights: event.highlights } : {},
  ),
  clearHighlights: assign({ highlights: undefined }),
};
