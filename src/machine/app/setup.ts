import { assertEvent, assign, enqueueActions, raise, setup } from 'xstate';
import type { Result } from '../../game/result';
import { cleanName } from '../../game/text';
import { savedFleet, saving, showing } from '../drydock';
import { UNREAD_SHELF, newestFirst, without } from '../history/shelf';
import { hasBegun } from '../match/position';
import { RACE_MOVES } from '../race/moves';
import { coach } from './coaching';
import { playerOf, type AppContext, type AppEvent } from './context';
import type { Desk } from './desk';
import { browse, rememberServer } from './lobby';
import { announce, look } from './nearby';
import { race } from './racing';
import { sit } from './sitting';
import { readHistory, reviewMatch, reviewRecord } from './studying';

export const MOVES = [
  'move',
  'turn',
  'random',
  'fire',
  'resign',
  'claim',
  'keep-waiting',
  'rematch',
  'leave',
  'say',
] as const;

function tell(self: { send(event: AppEvent): void }, result: Result<unknown> | undefined): void {
  if (!result || result.ok || result.code === 'moot') return;
  self.send({ type: 'notice', text: result.message });
}

/** The actors, guards and actions that the application chart names. */
export const appSetup = setup({
  types: { context: {} as AppContext, events: {} as AppEvent, input: {} as { desk: Desk } },
  actors: { sit, race, announce, look, browse, coach, readHistory, reviewRecord, reviewMatch },
  guards: {
    maySendAway: ({ context: { table } }) => {
      const series = table?.player.series;
      return table?.invitation !== undefined && !!series && !hasBegun(series.match.context);
    },
    aboutCoach: ({ event }) => event.type === 'prefer' && event.change.coach !== undefined,
    aboutDiscovery: ({ event }) => event.type === 'prefer' && event.change.discovery !== undefined,
    recorded: ({ context }) => playerOf(context).record !== undefined,
    namesRace: ({ context: { saved }, event }) =>
      event.type === 'resume' && saved.some(({ id, race }) => race && id === event.id),
    namesRecord: ({ event }) => event.type === 'review' && event.id !== undefined,
  },
  actions: {
    showNotice: assign(({ context: { notices }, event }) => {
      if (!('text' in event)) return {};
      const notice = { id: notices + 1, text: event.text };
      const about = 'about' in event && { about: event.about };
      return { notice: { ...notice, ...about }, notices: notice.id };
    }),
    clearNotice: assign({ notice: undefined }),

    // Home
    listSaved: enqueueActions(({ context, enqueue }) => {
      const { saved, problems } = context.desk.saved();
      enqueue.assign({ saved });
      if (problems.length > 0) enqueue.raise({ type: 'notice', text: problems.join(' ') });
    }),
    rename: ({ context, event, self }) => {
      assertEvent(event, 'rename');
      tell(self, context.desk.rename(event.name));
    },
    prefer: ({ context, event, self }) => {
      assertEvent(event, 'prefer');
      tell(self, context.desk.prefer(event.change));
      if (event.change.rules) context.table?.player.offer(event.change.rules);
    },
    forgetFleet: ({ context: { desk }, event, self }) => {
      assertEvent(event, 'forget-fleet');
      const savedFleets = desk.drydock().savedFleets.filter((fleet) => fleet !== event.fleet);
      tell(self, desk.keepDrydock({ ...desk.drydock(), savedFleets }));
    },
    discard: ({ context, event, self }) => {
      assertEvent(event, 'discard');
      tell(self, context.desk.discard(event.id));
      self.send({ type: 'table.closed' });
    },

    // Nearby
    keepNearby: assign(({ event }) => ('nearby' in event ? { nearby: event.nearby } : {})),
    keepVisibility: assign(({ event }) =>
      'visibility' in event ? { visibility: event.visibility } : {},
    ),
    clearDiscovery: assign({ nearby: undefined, visibility: undefined }),

    // Servers
    askLobby: assign(({ event }) => {
      assertEvent(event, 'browse');
      return { lobby: { server: event.server, status: 'loading' as const, games: [] } };
    }),
    keepLobby: assign(({ event }) => ({ lobby: 'lobby' in event ? event.lobby : undefined })),
    openRoom: ({ context: { desk, table }, event, self }) => {
      assertEvent(event, 'open-room');
      // The name may have been changed since the table opened, because a lobby refused it.
      table?.player.rename(cleanName(desk.name(), 'Host'));
      const opened = table?.openRoom?.(event.server, event.listed);
      if (opened?.ok === false)
        self.send({ type: 'notice', text: opened.message, about: 'server' });
    },
    // Only once it has answered, so that a slip does not replace an address that works.
    rememberRoomServer: ({ context: { desk, table } }) => {
      const room = table?.invitation?.().room;
      if (room?.status === 'open') rememberServer(desk, room.server);
    },
    leaveRoom: ({ context }) => context.table?.leaveRoom?.(),

    // At a table
    keepTyped: assign(({ event }) => ('address' in event ? { typed: event.address } : {})),
    deferInvite: raise({ type: 'notice', text: 'An invite is waiting on the Join screen.' }),
    keepTable: assign(({ event }) => ({
      table: 'table' in event ? event.table : undefined,
      race: 'race' in event ? event.race : undefined,
    })),
    rememberAddress: ({ context: { desk, table, race } }) => {
      const seating = table?.player.seating ?? race?.racer.seating;
      if (seating && seating.seat !== 'host') desk.remember(seating.address);
    },
    move: ({ context, event, self }) => {
      assertEvent(event, MOVES);
      tell(self, context.table?.player.move(event));
    },
    redial: ({ context, event, self }) => {
      assertEvent(event, 'redial');
      tell(self, context.table?.redial?.(event.address));
    },
    sendAway: ({ context }) => context.table?.player.close({ code: 'sent-away' }),
    saveFleet: ({ context: { desk, table }, self }) => {
      const { rules, fleet } = table?.player.view() ?? {};
      if (rules && fleet) tell(self, desk.keepDrydock(saving(desk.drydock(), rules, fleet)));
    },
    useSavedFleet: ({ context, self }) => {
      const player = playerOf(context);
      const rules = player.view()?.rules;
      const layout = rules && savedFleet(context.desk.drydock(), rules);
      if (layout) tell(self, player.move({ type: 'arrange', layout }));
    },
    // Every ending reveals a committed fleet, so it counts as seen from here on.
    ready: ({ context, self }) => {
      const { desk } = context;
      const player = playerOf(context);
      const fleet = player.view()?.fleet;
      const ready = player.move({ type: 'ready' });
      tell(self, ready);
      if (ready.ok && fleet) desk.keepDrydock(showing(desk.drydock(), player.seating, fleet));
    },
    keepAdvice: assign(({ event }) => ('advice' in event ? { advice: event.advice } : {})),
    clearAdvice: assign({ advice: undefined }),

    // In a race
    keepServer: ({ context: { desk, race } }) => {
      if (race?.server !== undefined) rememberServer(desk, race.server);
    },
    raceMove: ({ context, event, self }) => {
      assertEvent(event, RACE_MOVES);
      tell(self, context.race?.racer.move(event));
    },

    // History and review
    keepShelf: assign(({ event }) => ('shelf' in event ? { shelf: newestFirst(event.shelf) } : {})),
    clearShelf: assign({ shelf: UNREAD_SHELF, page: 0 }),
    turnPage: assign(({ event }) => ('page' in event ? { page: event.page } : {})),
    keepReview: assign(({ event }) => ('review' in event ? { review: event.review } : {})),
    clearReview: assign({ review: undefined }),
    deleteRecord: ({ context, event, self }) => {
      assertEvent(event, 'delete-record');
      const deleted = context.desk.deleteRecord(event.id);
      if (deleted.ok) self.send({ type: 'record.deleted', id: event.id });
      else tell(self, deleted);
    },
    unshelve: assign(({ context, event }) => {
      assertEvent(event, 'record.deleted');
      return { shelf: without(context.shelf, event.id) };
    }),
    exportRecord: ({ context, event, self }) => {
      assertEvent(event, 'export-record');
      context.desk.analyst.run('export', { id: event.id }, (file) => {
        if (file.ok) self.send({ type: 'record.exported', file: file.value });
        else tell(self, file);
      });
    },
    offerDownload: assign(({ context: { downloads }, event }) => {
      assertEvent(event, 'record.exported');
      return { download: { id: downloads + 1, ...event.file }, downloads: downloads + 1 };
    }),
    clearDownload: assign({ download: undefined }),
  },
});
