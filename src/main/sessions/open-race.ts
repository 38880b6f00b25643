import { fail, succeed, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { RaceRequest, RaceTable } from '../../machine/app/services';
import { FORGETFUL } from '../../machine/protocol/journal';
import type { Route } from '../../machine/protocol/frame';
import { memoryNetwork } from '../../machine/link/in-memory';
import { describeProblem, serverCause } from '../../machine/protocol/link-error';
import { Racer } from '../../machine/race/session';
import { newRacer } from '../../machine/protocol/race-handshake';
import { Referee } from '../../machine/referee/referee';
import { formatServer, parseRoute, parseServer } from '../net/address/address';
import { createFinder } from '../net/tls/resolve-and-probe';
import { newJournalId, openRacerSeat } from '../store/journal/journals';
import type { Surroundings } from './deps';

type Hosting = Extract<RaceRequest, { kind: 'race' }>;
type Way = Route & Pick<RaceTable, 'server'>;

/** It may well have rooms for matches, and may never take a race. */
const NO_MORE_RACES =
  'The server is not taking more races. Use another, or host the race yourself.';

/** The referee is here, and this player races it over a link in memory, like anyone else. */
async function refereeHere(
  around: Surroundings,
  { terms, where }: Hosting,
  name: string,
): Promise<Result<RaceTable>> {
  const { world } = around;
  const port = where === 'here' ? await (await import('./open-port')).openPort(around) : undefined;
  if (port && !port.ok) return port;

  const referee = new Referee(world, terms);
  const { listen, dial } = memoryNetwork(world.clock);
  referee.listen(listen);
  if (port) referee.listen(port.value.listener.listen);
  const racer = new Racer({
    clock: world.clock,
    journal: FORGETFUL,
    dial,
    seating: newRacer(world, name, { address: 'memory' }),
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

async function orderFrom(
  around: Surroundings,
  { terms, server: typed = '', listed = false }: Hosting,
  name: string,
  cancelled: AbortSignal,
): Promise<Result<Way>> {
  const address = parseServer(typed);
  if (!address.ok) return address;
  const server = formatServer(address.value);
  const { orderRace } = await import('../net/relay/open-race');
  const find = createFinder(around.resolver);
  const route = await orderRace(find, address.value, { ...terms, name, listed }, cancelled);
  if (!('code' in route)) return succeed({ ...route, server });
  const isFull = serverCause(route) === 'server-full' && !route.final;
  return fail('server', isFull ? NO_MORE_RACES : describeProblem(route, server));
}

function savedAt({ journals }: Surroundings, address: string): string | undefined {
  return journals
    .list()
    .seats.find((seat) => 'race' in seat && seat.race.seating.address === address)?.id;
}

/** Opens a seat in a race, new or saved, for a window or a bot. */
export async function openRace(
  around: Surroundings,
  request: RaceRequest,
  given: string,
  cancelled = new AbortController().signal,
): Promise<Result<RaceTable & { readonly id?: string }>> {
  const name = cleanName(given, 'Racer');
  if (request.kind === 'race' && request.where !== 'server') {
    return refereeHere(around, request, name);
  }

  const { racerTable, returnToRace } = await import('./race-guest');
  if (request.kind === 'resume') {
    const seat = openRacerSeat(around.journals, request.id);
    return seat.ok ? succeed(racerTable(around, seat.value)) : seat;
  }
  const found: Result<Way> =
    request.kind === 'join'
      ? parseRoute(request.address)
      : await orderFrom(around, request, name, cancelled);
  if (!found.ok) return found;
  const { server, ...route } = found.value;
  const saved = request.kind === 'join' ? savedAt(around, route.address) : undefined;
  const resumed = saved === undefined ? undefined : await returnToRace(around, saved, cancelled);
  if (resumed) return succeed(resumed);

  const id = newJournalId();
  const race = { seating: newRacer(around.world, name, route) };
  return succeed({
    ...racerTable(around, { id, journal: around.journals.create(id), race }),
    server,
  });
}
