import type { RaceTable } from '../../machine/app/services';
import { Racer } from '../../machine/race/session';
import type { Invitation } from '../../machine/api/view';
import { formatInvite, parseAddress } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { openDialer } from '../net/link/dialer';
import { openRacerSeat, type StoredRace } from '../store/journal/journals';
import type { Surroundings } from './deps';
import { FAREWELL_MS, until } from './wait-until';

/** Longer than it takes a racer to find that its referee has gone. */
const VERDICT_MS = 15_000;

/** A seat in a race whose referee is elsewhere. It has a journal, so that it can come back. */
export function racerTable(
  around: Surroundings,
  { id, journal, race }: Omit<StoredRace, 'playedAt'>,
): RaceTable & { readonly id: string } {
  const { address } = race.seating;
  const place = parseAddress(address);
  const server = place.ok && place.value.room !== undefined ? place.value : undefined;
  const dialer = openDialer(around.resolver);
  const racer = new Racer({
    ...race,
    clock: around.world.clock,
    journal,
    dial: dialer.dial,
    referee: server ? 'server' : 'player',
  });
  const safetyCode = (): string | undefined =>
    racer.seating.fingerprint && safetyCodeOf(racer.seating.fingerprint);

  return {
    id,
    racer,
    safetyCode,
    invitation(): Invitation | undefined {
      const { fingerprint } = racer.seating;
      if (!server || fingerprint === undefined) return undefined;
      return {
        addresses: [{ label: 'Through the server', address }],
        port: server.port,
        invite: formatInvite(address, fingerprint),
        safetyCode: safetyCodeOf(fingerprint),
      };
    },
    async close() {
      const { isFinished } = racer;
      if (isFinished) {
        await until(racer, () => racer.isDelivered || !racer.linkState.connected, FAREWELL_MS);
      }
      racer.close();
      await dialer.close();
      journal.close();
      if (isFinished) around.journals.remove(id);
    },
  };
}

/** A saved seat, unless its referee turns out to have gone or to have forgotten it. */
export async function returnToRace(
  around: Surroundings,
  id: string,
  cancelled = new AbortController().signal,
): Promise<ReturnType<typeof racerTable> | undefined> {
  const seat = openRacerSeat(around.journals, id);
  if (!seat.ok) return undefined;
  const table = racerTable(around, seat.value);
  const { racer } = table;
  await until(
    racer,
    () => racer.linkState.connected || racer.linkState.closed,
    VERDICT_MS,
    cancelled,
  );
  if (!racer.isFinished) return table;
  await table.close();
  return undefined;
}
