import { base } from './base';
import { playerOf } from './context';
import { harbourActions } from './harbour-actions';
import { historyActions } from './history-actions';
import { homeActions } from './home-actions';
import { tableActions } from './table-actions';
import { mayRehost } from './watching';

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
