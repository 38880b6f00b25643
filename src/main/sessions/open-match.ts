import { succeed, type Result } from '../../game/result';
import { cleanName } from '../../game/text';
import type { Table, TableRequest } from '../../machine/app/services';
import type { SeatParts } from '../../machine/match/persistence';
import { isUnwelcomed, newGuest, newHost, type Seating } from '../../machine/protocol/handshake';
import { parseRoute } from '../net/address/address';
import { newJournalId, openSeriesSeat, type StoredSeat } from '../store/journal/journals';
import { computerTable } from './match-computer';
import type { Surroundings } from './deps';
import { FAREWELL_MS, until } from './wait-until';

type Seat = Omit<StoredSeat, 'playedAt'>;

function newSeating(
  { world }: Surroundings,
  request: Exclude<TableRequest, { kind: 'resume' }>,
  name: string,
): Result<Seating> {
  if (request.kind === 'join') {
    const route = parseRoute(request.address);
    return route.ok ? succeed(newGuest(world, cleanName(name, 'Guest'), route.value)) : route;
  }
  if (request.kind === 'host') {
    const host = newHost(world, cleanName(name, 'Host'), request.rules);
    return succeed({ ...host, port: request.lastPort, server: request.server });
  }
  const computer = { level: request.level, seed: world.secret(16) };
  return succeed({ ...newHost(world, cleanName(name, 'Player'), request.rules), computer });
}

/** A guest who was never welcomed has no address worth falling back on. */
function savedSeat({ journals }: Surroundings, id: string, typed?: string): Result<Seat> {
  const seat = openSeriesSeat(journals, id);
  if (!seat.ok || typed === undefined) return seat;
  const { seating } = seat.value;
  if (!isUnwelcomed(seating)) return seat;
  const route = parseRoute(typed);
  if (!route.ok) return route;
  return succeed({ ...seat.value, seating: { ...seating, address: route.value.address } });
}

function takeSeat(around: Surroundings, request: TableRequest, name: string): Result<Seat> {
  if (request.kind === 'resume') return savedSeat(around, request.id, request.address);
  const seating = newSeating(around, request, name);
  if (!seating.ok) return seating;
  const id = newJournalId();
  return succeed({ id, seating: seating.value, journal: around.journals.create(id) });
}

/** gRPC is slow to load, so it waits until a table needs it. */
async function connect(around: Surroundings, seat: Seat): Promise<Result<Table>> {
  const { id, seating, journal, past } = seat;
  const { world, saveRecord } = around;
  const parts: SeatParts = { world, saveRecord, seating, journal, past };
  if (seating.seat === 'guest') return succeed((await import('./match-guest')).guestTable(around, parts));
  if (seating.computer) return computerTable(around, id, parts, seating.computer);
  return (await import('./match-host')).hostTable(around, parts, seating);
}

/** Opens a seat, new or saved, for a window or a bot. */
export async function openTable(
  around: Surroundings,
  request: TableRequest,
  name: string,
): Promise<Result<Table & { readonly id: string }>> {
  const seat = takeSeat(around, request, name);
  if (!seat.ok) return seat;
  const table = await connect(around, seat.value);
  if (!table.ok) return table;

  const { id, journal, past } = seat.value;
  if (past && request.kind === 'resume' && request.address) table.value.redial?.(request.address);
  const { player } = table.value;
  const close = async (): Promise<void> => {
    if (player.series?.left.me) {
      await until(
        player,
        () => (player.isDelivered && player.isSettled) || !player.linkState.connected,
        FAREWELL_MS,
      );
    }
    player.close();
    await table.value.close();
    journal.close();
    if (player.isFinished) around.journals.remove(id);
  };
  let closing: Promise<void> | undefined;
  return succeed({ ...table.value, id, close: () => (closing ??= close()) });
}
