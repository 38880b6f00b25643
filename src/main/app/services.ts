import { succeed, type Result } from '../../game/result';
import { MAX_NAME_LENGTH, cleanText } from '../../game/text';
import type { Desk } from '../../machine/app/services';
import { preferencesIn } from '../../machine/api/preferences';
import { summarise, summariseRace } from '../../machine/app/saved-games';
import { isSeatWith, isUnwelcomed } from '../../machine/protocol/handshake';
import { WorkerAnalyst } from '../analysis/client';
import { serverOf } from '../net/address/address';
import type { ListedRace, StoredSeat } from '../store/journal/journals';
import { deleteRecord } from '../store/record/records';
import type { SettingsStore } from '../store/settings';
import { lobbyBrowser } from '../sessions/lobby';
import type { Surroundings } from '../sessions/deps';

const RECENT_ADDRESSES = 5;
/** How long a join that was never answered is kept, in case the host is holding its seat. */
const UNANSWERED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const isUnanswered = (seat: StoredSeat | ListedRace): boolean =>
  !('race' in seat) && isUnwelcomed(seat.seating);

export interface OpenDesk extends Desk {
  /** Ends any analysis, and resolves once that, discovery and the last table have been closed. */
  close(): Promise<void>;
}

/** One window's use of a profile. It has one table at a time. */
export function openDesk(
  directory: string,
  around: Surroundings,
  settings: SettingsStore,
  given?: string,
): OpenDesk {
  const analyst = new WorkerAnalyst(directory);
  let name = cleanText(given ?? settings.get().name, MAX_NAME_LENGTH);
  let preferences = preferencesIn(settings.get());
  let inUse: string | undefined;
  let cleared = Promise.resolve();

  /** A new table waits for the last one, which may hold the same port or journal. */
  function inTurn<Table extends { readonly id?: string; close(): Promise<void> }>(
    open: () => Promise<Result<Table>>,
  ): Promise<Result<Table>> {
    const previous = cleared;
    let clear = (): void => undefined;
    cleared = new Promise((resolve) => (clear = resolve));
    return previous.then(async () => {
      const table = await open();
      if (!table.ok) {
        clear();
        return table;
      }
      inUse = table.value.id;
      const close = async (): Promise<void> => {
        await table.value.close();
        inUse = undefined;
        clear();
      };
      return succeed({ ...table.value, close });
    });
  }

  return {
    // The home screen needs none of a table's code, so that is read when one is opened.
    open: (request) =>
      inTurn(async () => (await import('../sessions/open-match')).openTable(around, request, name)),
    openRace(request) {
      const cancelled = new AbortController();
      const opening = inTurn(async () =>
        (await import('../sessions/open-race')).openRace(around, request, name, cancelled.signal),
      );
      return { opening, cancel: cancelled.abort.bind(cancelled) };
    },
    async close() {
      await Promise.all([cleared, analyst.close(), around.discovery?.settled()]);
    },
    saved() {
      const { seats, problems } = around.journals.list();
      const idle = seats.filter(({ id }) => id !== inUse);
      for (const { id, playedAt } of idle.filter(isUnanswered)) {
        if (around.world.clock.now() - playedAt > UNANSWERED_KEPT_MS) around.journals.remove(id);
      }
      const games = idle.filter((seat) => !isUnanswered(seat));
      const saved = games.map(({ id, playedAt, ...seat }) =>
        'race' in seat ? summariseRace(id, seat.race, playedAt) : summarise(id, seat, playedAt),
      );
      return { saved, problems };
    },
    seatsWith(host) {
      const { seats } = around.journals.list();
      const held = seats.filter((seat) => !('race' in seat) && isSeatWith(seat.seating, host));
      return held.map(({ id }) => id).filter((id) => id !== inUse);
    },
    discard: (id) => around.journals.remove(id),
    name: () => name,
    rename(typed) {
      name = cleanText(typed, MAX_NAME_LENGTH);
      return settings.update({ name });
    },
    recentAddresses: () => settings.get().recentAddresses,
    remember(address) {
      // A room ends with its game, but its server is worth knowing.
      const server = serverOf(address);
      if (server !== undefined) {
        if (preferences.server === '') this.prefer({ server });
        return;
      }
      const others = settings.get().recentAddresses.filter((recent) => recent !== address);
      settings.update({ recentAddresses: [address, ...others].slice(0, RECENT_ADDRESSES) });
    },
    preferences: () => preferences,
    prefer(change) {
      const stored = settings.update(change);
      preferences = preferencesIn(settings.get());
      return stored;
    },
    drydock() {
      const { savedFleets = [], showings = [] } = settings.get();
      return { savedFleets, showings };
    },
    keepDrydock: (drydock) => settings.update(drydock),
    deleteRecord: (id) => deleteRecord(directory, id),
    browse: lobbyBrowser(around.resolver),
    analyst,
    discovery: around.discovery,
  };
}
