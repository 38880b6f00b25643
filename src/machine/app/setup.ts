import { base } from './setup-actors';
import { playerOf } from './context';
import { harbourActions } from './actions/connect';
import { historyActions } from './actions/history';
import { homeActions } from './actions/home';
import { tableActions } from './actions/play';
import { mayRehost } from './actors/match-events';

/** The actors, guards and actions that the application chart names. */
export const appSetup = base.extend({
  guards: {
    maySendAway: ({ context: { table } }) => !!table && mayRehost(table),
    aboutCoach: ({ event }) => event.type === 'prefer' && event.change.coach !== undefined,
    aboutDiscovery: ({ event }) => event.type === 'prefer' && event.change.discovery !== undefined,
    recorded: ({ context }) => playerOf(context).record !== undefined,
    namesRace: ({ context: { saved }, event }) =>
      event.type === 'resume' && saved.some(({ id, race }) => race && id === event.id),
    namesRecord: ({ event }) => event.type === 'review' && event.id !== undefined,
  },
  actions: { ...homeActions, ...harbourActions, ...tableActions, ...historyActions },
});
