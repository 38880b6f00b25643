import { succeed, type Result } from '../../game/result';
import { MAX_NAME_LENGTH, cleanText } from '../../game/text';
import {
  matchOf,
  type AppServices,
  type GameRequest,
  type Handle,
} from '../../machine/app/services';
import { readPreferences } from '../../machine/api/preferences';
import type { SavedSeries } from '../../machine/api/view';
import { summariseMatch, summariseMelee, summariseRace } from '../../machine/app/saved-games';
import { isSeatWith, isUnwelcomed } from '../../machine/protocol/handshake';
import { memberAt } from '../../machine/protocol/melee-handshake';
import { AnalysisClient } from '../analysis/client';
import { serverOf } from '../net/address/address';
import type { ListedSeat } from '../store/journal/journals';
import { deleteRecord } from '../store/record/records';
import type { SettingsStore } from '../store/settings';
import { lobbyBrowser } from '../sessions/lobby';
import type { SessionDeps } from '../sessions/deps';
import { Deliveries } from './deliveries';
import { openPastGames } from './past-games';

const RECENT_ADDRESSES = 5;
/** How long a join that was never answered is kept, in case the host is holding its seat. */
const UNANSWERED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

const isUnanswered = (seat: ListedSeat): boolean =>
  seat.mode === 'match' ? isUnwelcomed(seat.seating) : seat.mode === 'melee' && !seat.past;

export interface OpenServices extends AppServices {
  readonly deliveries: Deliveries;
  /** Ends any analysis and delivery, and resolves once those, discovery and the last game have been closed. */
  close(): Promise<void>;
}

/** One window's use of a profile. It has one game open at a time. */
export function createAppServices(
  directory: string,
  deps: SessionDeps,
  settings: SettingsStore,
  given?: string,
): OpenServices {
  const analysis = new AnalysisClient(directory);
  const pastGames = openPastGames(directory, analysis, deps.env.clock);
  const deliveries = new Deliveries(deps);
  let name = cleanText(given ?? settings.get().name, MAX_NAME_LENGTH);
  let preferences = readPreferences(settings.get());
  let inUse: string | undefined;
  let cleared = Promise.resolve();

  /** The home screen needs none of a mode's network code, so that is read when it is opened. */
  async function open(request: GameRequest, cancelled: AbortSignal): Promise<Result<Handle>> {
    switch (request.mode) {
      case 'match':
        return (await import('../sessions/open-match')).openMatch(
          { ...deps, pastGames },
          request,
          name,
        );
      case 'race':
        return (await import('../sessions/open-race')).openRace(deps, request, name, cancelled);
      case 'melee':
        return (await import('../sessions/open-melee')).openMelee(deps, request, name);
    }
  }

  function summarise(seat: ListedSeat): SavedSeries {
    switch (seat.mode) {
      case 'match':
        return { ...summariseMatch(seat), delivering: deliveries.has(seat.id) };
      case 'race':
        return summariseRace(seat);
      case 'melee':
        return summariseMelee(seat, deps.env.clock.now());
    }
  }

  /** A new game waits for the last one to close, which may hold the same port or journal. */
  function openInTurn(request: GameRequest, cancelled: AbortSignal): Promise<Result<Handle>> {
    const previous = cleared;
    let clear = (): void => undefined;
    cleared = new Promise((resolve) => (clear = resolve));
    return previous.then(async () => {
      if (request.kind === 'resume') await deliveries.stop(request.id);
      const handle = await open(request, cancelled);
      if (!handle.ok) {
        clear();
        return handle;
      }
      const { id } = handle.value;
      inUse = id;
      const close = async (): Promise<void> => {
        await handle.value.close();
        inUse = undefined;
        if (id !== undefined && matchOf(handle.value)?.live.isUnsettled) deliveries.start(id);
        clear();
      };
      return succeed({ ...handle.value, close });
    });
  }

  return {
    open(request) {
      const cancelled = new AbortController();
      const opening = openInTurn(request, cancelled.signal);
      return { opening, cancel: cancelled.abort.bind(cancelled) };
    },
    async close() {
      await Promise.all([cleared, deliveries.close(), analysis.close(), deps.discovery?.settled()]);
    },
    saved() {
      const { seats, errors } = deps.journals.list();
      const idle = seats.filter(({ id }) => id !== inUse);
      for (const { id, playedAt } of idle.filter(isUnanswered)) {
        if (deps.env.clock.now() - playedAt > UNANSWERED_KEPT_MS) deps.journals.remove(id);
      }
      return { saved: idle.filter((seat) => !isUnanswered(seat)).map(summarise), errors };
    },
    seatsWith(host) {
      const { seats } = deps.journals.list();
      const held = seats.filter((seat) => seat.mode === 'match' && isSeatWith(seat.seating, host));
      return held.map(({ id }) => id).filter((id) => id !== inUse);
    },
    meleeSeatWith(member) {
      const idle = deps.journals.list().seats.filter(({ id }) => id !== inUse);
      return idle.flatMap((seat) => {
        const key = seat.mode === 'melee' ? memberAt(seat.seating, member) : undefined;
        return key === undefined ? [] : [{ id: seat.id, key }];
      })[0];
    },
    discard(id) {
      // A last write by a delivery that is closing would bring the journal back.
      if (deliveries.has(id)) void deliveries.stop(id).then(() => deps.journals.remove(id));
      return deps.journals.remove(id);
    },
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
        if (preferences.server === '') this.updatePreferences({ server });
        return;
      }
      const others = settings.get().recentAddresses.filter((recent) => recent !== address);
      settings.update({ recentAddresses: [address, ...others].slice(0, RECENT_ADDRESSES) });
    },
    preferences: () => preferences,
    updatePreferences(change) {
      const stored = settings.update(change);
      preferences = readPreferences(settings.get());
      return stored;
    },
    fleetStore() {
      const { savedFleets = [], lastFleets = [], showings = [] } = settings.get();
      return { savedFleets, lastFleets, showings };
    },
    saveFleetStore: (fleetStore) => settings.update(fleetStore),
    personalBest: () => settings.get().raceBest,
    savePersonalBest: (raceBest) => settings.update({ raceBest }),
    deleteRecord: (id) => deleteRecord(directory, id),
    forgetGames: pastGames.forget,
    browse: lobbyBrowser(deps),
    analysis,
    retry: async (review, from) =>
      (await import('../../machine/retry/open-retry')).openRetry(deps.env, review, from),
    deliveries,
    discovery: deps.discovery,
  };
}
