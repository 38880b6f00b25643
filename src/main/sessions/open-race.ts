import { fail, succeed, failWith, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { RaceRequest, RaceHandle } from '../../machine/app/services';
import { NULL_JOURNAL } from '../../machine/protocol/journal';
import type { Route } from '../../machine/protocol/frame';
import { memoryNetwork } from '../../machine/link/in-memory';
import { describeLinkError, serverCause } from '../../machine/protocol/link-error';
import { RaceSession } from '../../machine/race/session';
import { newRacer } from '../../machine/protocol/race-handshake';
import { Referee } from '../../machine/referee/referee';
import { formatServer, parseRoute, parseServer } from '../net/address/address';
import { newJournalId, openRacerSeat } from '../store/journal/journals';
import type { SessionDeps } from './deps';

type Hosting = Extract<RaceRequest, { kind: 'race' }>;
type Way = Route & Pick<RaceHandle, 'server'>;

/** The referee is here, and this player races it over a link in memory, like anyone else. */
async function openLocalRace(
  deps: SessionDeps,
  { terms, where }: Hosting,
  name: string,
): Promise<Result<RaceHandle>> {
  const { env } = deps;
  const port = where === 'here' ? await (await import('./open-port')).openPort(deps) : undefined;
  if (port && !port.ok) return port;

  const referee = new Referee(env, terms);
  const { listen, dial } = memoryNetwork(env.clock);
  referee.listen(listen);
  if (port) referee.listen(port.value.listener.listen);
  const racer = new RaceSession({
    clock: env.clock,
    journal: NULL_JOURNAL,
    dial,
    seating: newRacer(env, name, { address: 'memory' }),
    referee: port ? 'here' : 'alone',
  });

  return succeed({
    racer,
    invitation: () => port?.value.invite(),
    async close() {
      await referee.close();
      racer.close();
      await port?.value.listener.close();
    },
  });
}

async function openServerRace(
  deps: SessionDeps,
  { terms, server: typed = '', listed = false }: Hosting,
  name: string,
  cancelled: AbortSignal,
): Promise<Result<Way>> {
  const address = parseServer(typed);
  if (!address.ok) return address;
  const server = formatServer(address.value);
  const { requestRace } = await import('../net/relay/open-race');
  const route = await requestRace(deps, address.value, { ...terms, name, listed }, cancelled);
  if (!('code' in route)) return succeed({ ...route, server });
  const isFull = serverCause(route) === 'server-full' && !route.final;
  // A server with no room for a race may well have rooms for matches.
  return isFull ? fail('server.no-more-races') : failWith(describeLinkError(route, server));
}

function savedAt({ journals }: SessionDeps, address: string): string | undefined {
  return journals
    .list()
    .seats.find((seat) => 'race' in seat && seat.race.seating.address === address)?.id;
}

/** Opens a seat in a race, new or saved, for a window or a bot. */
export async function openRace(
  deps: SessionDeps,
  request: RaceRequest,
  given: string,
  cancelled = new AbortController().signal,
): Promise<Result<RaceHandle & { readonly id?: string }>> {
  const name = cleanName(given, 'Racer');
  if (request.kind === 'race' && request.where !== 'server') {
    return openLocalRace(deps, request, name);
  }

  const { openAsRacer, returnToRace } = await import('./race-guest');
  if (request.kind === 'resume') {
    const seat = openRacerSeat(deps.journals, request.id);
    return seat.ok ? succeed(openAsRacer(deps, seat.value)) : seat;
  }
  const found: Result<Way> =
    request.kind === 'join'
      ? parseRoute(request.address)
      : await openServerRace(deps, request, name, cancelled);
  if (!found.ok) return found;
  const { server, ...route } = found.value;
  const saved = request.kind === 'join' ? savedAt(deps, route.address) : undefined;
  const resumed = saved === undefined ? undefined : await returnToRace(deps, saved, cancelled);
  if (resumed) return succeed(resumed);

  const id = newJournalId();
  const race = { seating: newRacer(deps.env, name, route) };
  return succeed({
    ...openAsRacer(deps, { id, journal: deps.journals.create(id), race }),
    server,
  });
}
