import { succeed, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { MatchHandle, MatchRequest } from '../../machine/app/services';
import type { SeatDeps } from '../../machine/match/persistence';
import { isUnwelcomed, newGuest, newHost, type SeatInfo } from '../../machine/protocol/handshake';
import { parseRoute } from '../net/address/address';
import { newJournalId, openSeriesSeat, type StoredSeat } from '../store/journal/journals';
import { openAgainstComputer } from './match-computer';
import type { SessionDeps } from './deps';
import { FLUSH_TIMEOUT_MS, waitUntil } from './wait-until';

type Seat = Omit<StoredSeat, 'playedAt'>;

function newSeating(
  { env }: SessionDeps,
  request: Exclude<MatchRequest, { kind: 'resume' }>,
  name: string,
): Result<SeatInfo> {
  if (request.kind === 'join') {
    const route = parseRoute(request.address);
    return route.ok ? succeed(newGuest(env, cleanName(name, 'Guest'), route.value)) : route;
  }
  if (request.kind === 'host') {
    const host = newHost(env, cleanName(name, 'Host'), request.rules);
    return succeed({ ...host, port: request.lastPort, server: request.server });
  }
  const computer = { level: request.level, seed: env.secret(16) };
  return succeed({ ...newHost(env, cleanName(name, 'Player'), request.rules), computer });
}

/** A guest who was never welcomed has no address worth falling back on. */
function savedSeat({ journals }: SessionDeps, id: string, typed?: string): Result<Seat> {
  const seat = openSeriesSeat(journals, id);
  if (!seat.ok || typed === undefined) return seat;
  const { seating } = seat.value;
  if (!isUnwelcomed(seating)) return seat;
  const route = parseRoute(typed);
  if (!route.ok) return route;
  return succeed({ ...seat.value, seating: { ...seating, address: route.value.address } });
}

function takeSeat(deps: SessionDeps, request: MatchRequest, name: string): Result<Seat> {
  if (request.kind === 'resume') return savedSeat(deps, request.id, request.address);
  const seating = newSeating(deps, request, name);
  if (!seating.ok) return seating;
  const id = newJournalId();
  return succeed({ id, seating: seating.value, journal: deps.journals.create(id) });
}

/** gRPC is slow to load, so it waits until a table needs it. */
async function connect(deps: SessionDeps, seat: Seat): Promise<Result<MatchHandle>> {
  const { id, seating, journal, past } = seat;
  const { env, saveRecord } = deps;
  const seatDeps: SeatDeps = { env, saveRecord, seating, journal, past };
  if (seating.seat === 'guest')
    return succeed((await import('./match-guest')).openAsGuest(deps, seatDeps));
  if (seating.computer) return openAgainstComputer(deps, id, seatDeps, seating.computer);
  return (await import('./match-host')).openAsHost(deps, seatDeps, seating);
}

/** Opens a seat, new or saved, for a window or a bot. */
export async function openMatch(
  deps: SessionDeps,
  request: MatchRequest,
  name: string,
): Promise<Result<MatchHandle & { readonly id: string }>> {
  const seat = takeSeat(deps, request, name);
  if (!seat.ok) return seat;
  const handle = await connect(deps, seat.value);
  if (!handle.ok) return handle;

  const { id, journal, past } = seat.value;
  if (past && request.kind === 'resume' && request.address) handle.value.redial?.(request.address);
  const { player } = handle.value;
  const close = async (): Promise<void> => {
    if (player.series?.left.me) {
      await waitUntil(
        player,
        () => (player.isDelivered && player.isSettled) || !player.linkState.connected,
        FLUSH_TIMEOUT_MS,
      );
    }
    player.close();
    await handle.value.close();
    journal.close();
    if (player.isFinished) deps.journals.remove(id);
  };
  let closing: Promise<void> | undefined;
  return succeed({ ...handle.value, id, close: () => (closing ??= close()) });
}
