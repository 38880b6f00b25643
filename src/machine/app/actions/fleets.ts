import { fleetFor, withExposure, withFleet } from '../../match/saved-fleets';
import { placingOf } from '../placing';
import { actorSetup, showFailure } from '../setup-actors';

const { createAction } = actorSetup;

/** Placing a fleet, in a match or a melee. */
export const fleetActions = {
  saveFleet: createAction(({ context: { services, handle }, self }) => {
    const placing = placingOf(handle);
    if (!placing) return;
    const store = services.fleetStore();
    const savedFleets = withFleet(store.savedFleets, placing.rules, placing.fleet);
    showFailure(self, services.saveFleetStore({ ...store, savedFleets }));
  }),
  useKeptFleet: createAction(({ context: { services, handle }, event, self }) => {
    const placing = placingOf(handle);
    const { savedFleets, lastFleets } = services.fleetStore();
    const kept = event.type === 'use-last-fleet' ? lastFleets : savedFleets;
    const layout = placing && fleetFor(kept, placing.rules);
    if (layout) showFailure(self, placing.move({ type: 'arrange', layout }));
  }),
  // Every ending reveals a committed fleet, so it counts as seen from here on.
  ready: createAction(({ context: { services, handle }, self }) => {
    const placing = placingOf(handle);
    const ready = placing?.move({ type: 'ready' });
    showFailure(self, ready);
    if (!placing || !ready?.ok) return;
    const { rules, fleet, viewers } = placing;
    const store = withExposure(services.fleetStore(), viewers, fleet);
    services.saveFleetStore({ ...store, lastFleets: withFleet(store.lastFleets, rules, fleet) });
  }),
};
