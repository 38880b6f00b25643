import type { Hex } from '../../game/commitment';
import { sentence } from '../../game/sentence';
import type { Handle } from '../../machine/app/services';
import { raceMode, type RaceSession } from '../../machine/race/mode';
import { Session } from '../../machine/session/session';
import { formatInvite, parseAddress } from '../net/address/address';
import { formatRoomLink } from '../net/address/web-link';
import { safetyCodeOf } from '../net/tls/certificate';
import { deriveSecret } from '../net/tls/derive-secret';
import type { Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { openAsGuest } from './guest';
import { withJournal } from './handle';

/** Longer than it takes a racer to find that its referee has gone. */
const VERDICT_MS = 15_000;

/** What lets a referee know this player again. Without it they can still race, as a newcomer. */
export async function profileSecretOf(deps: SessionDeps): Promise<Hex | undefined> {
  const identity = deps.keepsIdentity ? await deps.identity() : undefined;
  if (!identity?.ok) return undefined;
  return deriveSecret(identity.value, 'battleship.v1.racer').toString('hex');
}

/** A seat in a race whose referee is elsewhere. It has a journal, so that it can come back. */
export function openAsRacer(deps: SessionDeps, seat: Seat<'race'>): Handle<RaceSession> {
  const { address } = seat.seating;
  const place = parseAddress(address);
  const server = place.ok && place.value.room !== undefined ? place.value : undefined;
  const referee = server ? 'server' : 'player';
  const options = { referee, saveRecord: deps.saveRecord } as const;
  const { webBase, ...handle } = openAsGuest(
    deps,
    (network) => new Session(raceMode, { ...seat, env: deps.env, network }, options),
  );

  return withJournal(deps, seat, {
    ...handle,
    joinInfo() {
      const { fingerprint } = handle.session.seating;
      if (server?.room === undefined || fingerprint === undefined) return undefined;
      const label = sentence('address-label.server');
      const base = webBase();
      const link = base && formatRoomLink(base, server.room, fingerprint);
      return {
        addresses: [{ label, address }],
        port: server.port,
        invite: formatInvite(address, fingerprint),
        safetyCode: safetyCodeOf(fingerprint),
        ...(link && { web: { status: 'open', links: [{ label, address: link }] } }),
      };
    },
  });
}

/** A saved seat, unless its referee turns out to have gone or to have forgotten it. */
export async function returnToRace(
  deps: SessionDeps,
  id: string,
  cancelled?: AbortSignal,
): Promise<Handle<RaceSession> | undefined> {
  const seat = deps.journals.open(id, 'race');
  if (!seat.ok) return undefined;
  const handle = openAsRacer(deps, seat.value);
  const { session } = handle;
  // The wait looks at its condition only when the session changes.
  cancelled?.addEventListener('abort', session.refresh);
  await session.waitUntil(
    () => session.linkState.connected || session.linkState.closed || !!cancelled?.aborted,
    VERDICT_MS,
  );
  cancelled?.removeEventListener('abort', session.refresh);
  if (!session.live.isFinished) return handle;
  await handle.close();
  return undefined;
}
