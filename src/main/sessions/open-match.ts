import { succeed, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { Handle, MatchRequest } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import { matchMode, type MatchSession } from '../../machine/match/mode';
import { Session } from '../../machine/session/session';
import { isUnwelcomed, newGuest, newHost, type SeatInfo } from '../../machine/protocol/handshake';
import { parseRoute } from '../net/address/address';
import { newJournalId, newTwoPlayersId, type Seat } from '../store/journal/journals';
import { openAgainstComputer } from './match-computer';
import { newTwoPlayersHost, openForTwoPlayers } from './match-two-players';
import type { SessionDeps } from './deps';
import { withJournal } from './handle';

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
    const { lastPort: port, server, publicAddress, web } = request;
    return succeed({ ...host, port, server, publicAddress, web });
  }
  if (request.kind === 'two-players') return succeed(newTwoPlayersHost(env, request));
  const computer = { level: request.level, seed: env.secret(16) };
  return succeed({ ...newHost(env, cleanName(name, 'Player'), request.rules), computer });
}

/** A guest who was never welcomed has no address worth falling back on. */
function savedSeat({ journals }: SessionDeps, id: string, typed?: string): Result<Seat<'match'>> {
  const seat = journals.open(id, 'match');
  if (!seat.ok || typed === undefined) return seat;
  const { seating } = seat.value;
  if (!isUnwelcomed(seating)) return seat;
  const route = parseRoute(typed);
  if (!route.ok) return route;
  return succeed({ ...seat.value, seating: { ...seating, address: route.value.address } });
}

function takeSeat(deps: SessionDeps, request: MatchRequest, name: string): Result<Seat<'match'>> {
  if (request.kind === 'resume') return savedSeat(deps, request.id, request.address);
  const seating = newSeating(deps, request, name);
  if (!seating.ok) return seating;
  const id = request.kind === 'two-players' ? newTwoPlayersId() : newJournalId();
  return succeed({ mode: 'match', id, seating: seating.value, journal: deps.journals.create(id) });
}

/** gRPC is slow to load, so it waits until a game needs it. */
async function connect(
  deps: SessionDeps,
  seat: Seat<'match'>,
): Promise<Result<Handle<MatchSession>>> {
  const { env, saveRecord } = deps;
  const start = (network: Network): MatchSession =>
    new Session(matchMode, { ...seat, env, network }, { saveRecord });
  const { seating } = seat;
  if (seating.seat === 'guest') return succeed((await import('./guest')).openAsGuest(deps, start));
  if (seating.computer) return openAgainstComputer(deps, seat, seating.computer, start);
  if (seating.twoPlayers) return openForTwoPlayers(deps, seat, seating.twoPlayers.guest, start);
  return (await import('./match-host')).openAsHost(deps, seating, start);
}

/** Opens a seat in a match, new or saved, for a window or a bot. */
export async function openMatch(
  deps: SessionDeps,
  request: MatchRequest,
  name: string,
): Promise<Result<Handle<MatchSession>>> {
  const seat = takeSeat(deps, request, name);
  if (!seat.ok) return seat;
  const handle = await connect(deps, seat.value);
  if (!handle.ok) return handle;
  const address = request.kind === 'resume' && seat.value.past ? request.address : undefined;
  if (address) handle.value.redial?.(address);
  return succeed(withJournal(deps, seat.value, handle.value));
}
