import { fail, succeed, type Result } from '../../game/result';
import { restoreJournal, type RestoredGame } from '../app/saved-games';
import type { AppServices, GameRequest, Handle } from '../app/services';
import type { JournalEntry } from '../protocol/journal';
import { newSeat, startSession, type SeatDeps } from './open-seat';
import type { StoredSeat } from './stored-seat';

export interface GuestServices extends AppServices {
  /** Whether there is something to resume, be it damaged. Otherwise the player has to join. */
  hasSeat(): boolean;
  /** Whether the last attempt to open the seat found it unreadable. */
  wasDamaged(): boolean;
  /** Has the seat forgotten, as soon as its game has closed or before the next opens. */
  giveUpSeat(): void;
}

interface Saved {
  readonly entries: readonly JournalEntry[];
  readonly seat?: RestoredGame;
}

function savedIn(stored: StoredSeat): Result<Saved> {
  const entries = stored.read();
  if (entries?.length === 0) return succeed({ entries });
  const seat = entries && restoreJournal(entries);
  const isGuest = seat && seat.seating.seat !== 'host';
  return isGuest ? succeed({ entries, seat }) : fail('guest.damaged.text');
}

const nothing = (): undefined => undefined;
const done = (): Result<void> => succeed(undefined);

/** What the app chart asks for and a guest's page has no use for, since it has one seat to open. */
const WITHOUT_APP = {
  saved: () => ({ saved: [], errors: [] }),
  seatsWith: () => [],
  meleeSeatWith: nothing,
  discard: done,
  recentAddresses: () => [],
  remember: nothing,
  personalBest: nothing,
  savePersonalBest: done,
  deleteRecord: done,
  forgetGames: done,
  browse: () => nothing,
  analysis: { run: () => nothing },
} satisfies Partial<AppServices>;

/** The app chart's services on a guest's page, where every request is for the link's one seat. */
export function createGuestServices(deps: SeatDeps, stored: StoredSeat): GuestServices {
  let closed = Promise.resolve();
  let isGivenUp = false;
  let wasDamaged = false;

  function open(request: GameRequest): Result<Handle> {
    // Another tab may have put a sound seat in the place of the one that was given up.
    if (isGivenUp && !(stored.isTaken && savedIn(stored).ok)) stored.forget();
    isGivenUp = false;
    const saved = savedIn(stored);
    wasDamaged = !saved.ok;
    if (!saved.ok) return saved;
    // Whoever joins asks for a match first, and for another mode only once that has been refused.
    const isRefused = request.mode !== 'match' && request.mode !== saved.value.seat?.mode;
    const { seat, entries }: Saved = isRefused ? { entries: [] } : saved.value;
    const journal = stored.open(entries);
    const session = startSession(deps, seat ?? newSeat(deps, request.mode), journal);

    async function close(): Promise<void> {
      await session.flush();
      const { isFinished } = session.live;
      session.close();
      if ((isFinished || isGivenUp) && !stored.isTaken) stored.forget();
      isGivenUp = false;
    }
    return succeed({ session, close });
  }

  /** A game waits for the last one to close, since both would have the same journal. */
  function openInTurn(request: GameRequest): Promise<Result<Handle>> {
    const opening = closed.then(() => open(request));
    let release = (): void => undefined;
    closed = new Promise((resolve) => (release = resolve));
    return opening.then((handle) => {
      if (handle.ok) {
        return succeed({ ...handle.value, close: () => handle.value.close().then(release) });
      }
      release();
      return handle;
    });
  }

  return {
    ...WITHOUT_APP,
    ...deps.settings,
    open: (request) => ({ opening: openInTurn(request), cancel: nothing }),
    hasSeat: () => stored.read()?.length !== 0,
    wasDamaged: () => wasDamaged,
    giveUpSeat() {
      isGivenUp = true;
    },
  };
}
