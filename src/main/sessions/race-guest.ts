import { sentence } from '../../game/sentence';
import type { RaceHandle } from '../../machine/app/services';
import { RaceSession } from '../../machine/race/session';
import type { JoinInfo } from '../../machine/api/view';
import { formatInvite, parseAddress } from '../net/address/address';
import { safetyCodeOf } from '../net/tls/certificate';
import { openDialer } from '../net/link/dialer';
import { openRacerSeat, type StoredRace } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { FLUSH_TIMEOUT_MS, waitUntil } from './wait-until';

/** Longer than it takes a racer to find that its referee has gone. */
const VERDICT_MS = 15_000;

/** A seat in a race whose referee is elsewhere. It has a journal, so that it can come back. */
export function openAsRacer(
  deps: SessionDeps,
  { id, journal, race }: Omit<StoredRace, 'playedAt'>,
): RaceHandle & { readonly id: string } {
  const { address } = race.seating;
  const place = parseAddress(address);
  const server = place.ok && place.value.room !== undefined ? place.value : undefined;
  const dialer = openDialer(deps);
  const racer = new RaceSession({
    ...race,
    clock: deps.env.clock,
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
    invitation(): JoinInfo | undefined {
      const { fingerprint } = racer.seating;
      if (!server || fingerprint === undefined) return undefined;
      return {
        addresses: [{ label: sentence('address-label.server'), address }],
        port: server.port,
        invite: formatInvite(address, fingerprint),
        safetyCode: safetyCodeOf(fingerprint),
      };
    },
    async close() {
      const { isFinished } = racer;
      if (isFinished) {
        await waitUntil(
          racer,
          () => racer.isDelivered || !racer.linkState.connected,
          FLUSH_TIMEOUT_MS,
        );
      }
      racer.close();
      await dialer.close();
      journal.close();
      if (isFinished) deps.journals.remove(id);
    },
  };
}

/** A saved seat, unless its referee turns out to have gone or to have forgotten it. */
export async function returnToRace(
  deps: SessionDeps,
  id: string,
  cancelled = new AbortController().signal,
): Promise<ReturnType<typeof openAsRacer> | undefined> {
  const seat = openRacerSeat(deps.journals, id);
  if (!seat.ok) return undefined;
  const handle = openAsRacer(deps, seat.value);
  const { racer } = handle;
  await waitUntil(
    racer,
    () => racer.linkState.connected || racer.linkState.closed,
    VERDICT_MS,
    cancelled,
  );
  if (!racer.isFinished) return handle;
  await handle.close();
  return undefined;
}
