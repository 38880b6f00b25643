import { RACE } from '../../game/race';
import { fail, succeed, failWith, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { Handle, RaceRequest } from '../../machine/app/services';
import { NULL_JOURNAL } from '../../machine/protocol/journal';
import type { Route } from '../../machine/protocol/frame';
import { memoryNetwork } from '../../machine/link/in-memory';
import { describeLinkError, serverCause } from '../../machine/protocol/link-error';
import { raceMode, type RaceSession } from '../../machine/race/mode';
import { Session } from '../../machine/session/session';
import { newRacer } from '../../machine/protocol/race-handshake';
import { Referee } from '../../machine/referee/referee';
import { formatServer, parseRoute, parseServer } from '../net/address/address';
import { newJournalId } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { MappedPort } from './mapped-port';

type Hosting = Extract<RaceRequest, { kind: 'race' }>;
type RouteToReferee = Route & { readonly server?: string };

/** The referee is here, and this player races it over a link in memory, like anyone else. */
async function openLocalRace(
  deps: SessionDeps,
  { terms, where }: Hosting,
  name: string,
): Promise<Result<Handle<RaceSession>>> {
  const { env, saveRecord } = deps;
  const port = where === 'here' ? await (await import('./open-port')).openPort(deps) : undefined;
  if (port && !port.ok) return port;

  const referee = new Referee(env, terms);
  const { listen, dial } = memoryNetwork(env.clock);
  referee.listen(listen);
  if (port) referee.listen(port.value.listener.listen);
  const seating = newRacer(env, name, { address: 'memory' });
  const input = { env, seating, journal: NULL_JOURNAL, network: { dial } };
  const session = new Session(raceMode, input, { referee: port ? 'here' : 'alone', saveRecord });
  const internet = port && new MappedPort(deps, port.value, session);
  const web = port && new (await import('./web-invite')).WebInvite(deps, port.value, session);

  return succeed({
    session,
    joinInfo: () => port?.value.joinInfo(undefined, internet?.view(), web?.view()),
    internet,
    web,
    listing() {
      if (!port || !referee.hasFreeSeat) return undefined;
      const { listener, fingerprint } = port.value;
      return { name, rules: RACE, port: listener.port, fingerprint, race: referee.summary() };
    },
    soloFleet: port ? undefined : () => referee.fleet,
    safetyCode: () => port?.value.safetyCode,
    async close() {
      await referee.close();
      session.close();
      await port?.value.listener.close();
      await Promise.all([web?.close(), internet?.close()]);
    },
  });
}

async function openServerRace(
  deps: SessionDeps,
  { terms, server: typed = '', listed = false }: Hosting,
  name: string,
  cancelled: AbortSignal,
): Promise<Result<RouteToReferee>> {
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
    .seats.find((seat) => seat.mode === 'race' && seat.seating.address === address)?.id;
}

/** Opens a seat in a race, new or saved, for a window or a bot. */
export async function openRace(
  deps: SessionDeps,
  request: RaceRequest,
  given: string,
  cancelled = new AbortController().signal,
): Promise<Result<Handle<RaceSession>>> {
  const name = cleanName(given, 'Racer');
  if (request.kind === 'race' && request.where !== 'server') {
    return openLocalRace(deps, request, name);
  }

  const { openAsRacer, profileSecretOf, returnToRace } = await import('./race-guest');
  if (request.kind === 'resume') {
    const seat = deps.journals.open(request.id, 'race');
    return seat.ok ? succeed(openAsRacer(deps, seat.value)) : seat;
  }
  const found: Result<RouteToReferee> =
    request.kind === 'join'
      ? parseRoute(request.address)
      : await openServerRace(deps, request, name, cancelled);
  if (!found.ok) return found;
  const { server, ...route } = found.value;
  const saved = request.kind === 'join' ? savedAt(deps, route.address) : undefined;
  const resumed = saved === undefined ? undefined : await returnToRace(deps, saved, cancelled);
  if (resumed) return succeed(resumed);

  const id = newJournalId();
  const profileSecret = await profileSecretOf(deps);
  const seating = { ...newRacer(deps.env, name, route), profileSecret };
  const handle = openAsRacer(deps, {
    mode: 'race',
    id,
    journal: deps.journals.create(id),
    seating,
  });
  return succeed({ ...handle, server: () => server });
}
