import { placerOf } from '../match/two-players';
import { actorSetup } from './setup-actors';
import { savedModeOf } from './context';
import { matchOf, meleeOf } from './services';
import { connectActions } from './actions/connect';
import { fleetActions } from './actions/fleets';
import { historyActions } from './actions/history';
import { homeActions } from './actions/home';
import { meleeActions } from './actions/melee';
import { playActions } from './actions/play';
import { retryActions } from './actions/retry';
import { twoPlayersActions } from './actions/two-players';
import { mayRehost } from './actors/game-events';

/** The actors, guards and actions that the application chart names. */
export const appSetup = actorSetup.extend({
  guards: {
    isMatch: ({ context }) => matchOf(context.handle) !== undefined,
    isTwoPlayers: ({ context }) => context.handle?.seats !== undefined,
    hasPlacer: ({ context: { handle } }) => !!handle?.seats && !!placerOf(handle.seats),
    isMelee: ({ context }) => meleeOf(context.handle) !== undefined,
    mayRehost: ({ context }) => mayRehost(context.handle),
    aboutCoach: ({ event }) => event.type === 'prefer' && event.change.coach !== undefined,
    aboutDiscovery: ({ event }) => event.type === 'prefer' && event.change.discovery !== undefined,
    recorded: ({ context }) => context.handle?.session.live.record !== undefined,
    isSavedRace: ({ context, event }) =>
      event.type === 'resume' && savedModeOf(context, event.id) === 'race',
    cameFromRaceMenu: ({ context }) => context.viaRaceMenu === true,
    mayRetry: ({ context: { review } }) => !!review && review.recordKind !== 'melee',
    hasRecordId: ({ event }) => event.type === 'review' && event.id !== undefined,
  },
  actions: {
    ...homeActions,
    ...connectActions,
    ...playActions,
    ...fleetActions,
    ...twoPlayersActions,
    ...meleeActions,
    ...historyActions,
    ...retryActions,
  },
});
