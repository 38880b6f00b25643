import { succeed, type Result } from '../../game/result';
import type { Network } from '../../machine/link/endpoints';
import { matchMode, type MatchSession } from '../../machine/match/mode';
import { newGuest } from '../../machine/protocol/handshake';
import { Session } from '../../machine/session/session';
import type { Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';

type GuestSeat = Omit<Seat<'match'>, 'id' | 'mode'>;

/** The seat of a guest that its host's own app runs: the saved one, or else a new one with this name. */
export function localGuestSeat(
  { env, journals }: SessionDeps,
  host: Seat<'match'>,
  { id, name }: { id: string; name: string },
): Result<GuestSeat> {
  if (host.past) return journals.open(id, 'match');
  const seating = newGuest(env, name, { address: 'memory' });
  return succeed({ journal: journals.create(id), seating });
}

/** It is a guest like any other, with a journal of its own. Only the host saves records. */
export function openLocalGuest(
  { env }: SessionDeps,
  seat: GuestSeat,
  network: Network,
): Result<{ readonly session: MatchSession; close(): void }> {
  const { journal, seating } = seat;
  // There is no screen yet, so a disk that refuses the seat has to be reported from here.
  const stored = journal.append({ type: 'seat', at: env.clock.now(), seating });
  if (!stored.ok) return stored;
  const session = new Session(matchMode, { ...seat, env, network }, {});
  return succeed({
    session,
    close() {
      session.close();
      journal.close();
    },
  });
}
