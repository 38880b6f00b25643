import { fromCallback, type AnyEventObject } from 'xstate';
import { withExposure } from '../../match/saved-fleets';
import { meleeOf, type RunningGame } from '../services';

/** Someone may join after the player is ready, so who sees the fleet is known only once a melee begins. */
export const noteMeleeFleets = fromCallback<AnyEventObject, RunningGame>(
  ({ input: { services, handle } }) => {
    const melee = meleeOf(handle);
    let noted = melee?.state?.context.play?.terms;
    return melee?.subscribe(() => {
      const play = melee.state?.context.play;
      if (!play || play.terms === noted) return;
      noted = play.terms;
      const viewers = noted.players
        .filter(({ computer }, player) => player !== play.me && !computer)
        .map(({ name }) => ({ name }));
      services.saveFleetStore(withExposure(services.fleetStore(), viewers, play.fleet));
    });
  },
);
