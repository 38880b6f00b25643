import { actorSetup } from './setup-actors';
import { playerOf } from './context';
import { connectActions } from './actions/connect';
import { historyActions } from './actions/history';
import { homeActions } from './actions/home';
import { playActions } from './actions/play';
import { mayRehost } from './actors/match-events';

/** The actors, guards and actions that the application chart names. */
export const appSetup = actorSetup.extend({
  guards: {
    maySendAway: ({ context: { handle } }) => !!handle && mayRehost(handle),
    aboutCoach: ({ event }) => event.type === 'prefer' && event.change.coach !== undefined,
    aboutDiscovery: ({ event }) => event.type === 'prefer' && event.change.discovery !== undefined,
    recorded: ({ context }) => playerOf(context).record !== undefined,
    isSavedRace: ({ context: { saved }, event }) =>
      event.type === 'resume' && saved.some(({ id, race }) => race && id === event.id),
    hasRecordId: ({ event }) => event.type === 'review' && event.id !== undefined,
  },
  actions: { ...homeActions, ...connectActions, ...playActions, ...historyActions },
});
