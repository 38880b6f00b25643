import { fail, succeed, type Result } from '../../game/result';
import { cleanName, distinctName } from '../../game/text';
import type { Handle, MatchRequest } from '../../machine/app/services';
import type { Network } from '../../machine/link/endpoints';
import { connectionPair, memoryNetwork } from '../../machine/link/in-memory';
import type { MatchSession } from '../../machine/match/mode';
import { UNNAMED } from '../../machine/match/two-players';
import { newHost, type HostInfo } from '../../machine/protocol/handshake';
import type { Environment } from '../../machine/runtime/environment';
import { secondSeatOf, type Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { localGuestSeat, openLocalGuest } from './local-guest';

/** The first player hosts. The two always have names that can be told apart. */
export function newTwoPlayersHost(
  env: Environment,
  { names, rules, coached }: Extract<MatchRequest, { kind: 'two-players' }>,
): HostInfo {
  const host = cleanName(names.host, UNNAMED.host);
  const guest = distinctName(cleanName(names.guest, UNNAMED.guest), [host]);
  return { ...newHost(env, host, rules), twoPlayers: { guest, coached } };
}

/** Both sessions take all that follows from a move before the next View is made, so none is behind in it. */
const connectAtOnce = () => connectionPair(queueMicrotask, queueMicrotask);

/** The second player is a guest on a link in memory. */
export function openForTwoPlayers(
  deps: SessionDeps,
  host: Seat<'match'>,
  name: string,
  start: (network: Network) => MatchSession,
): Result<Handle<MatchSession>> {
  const seat = localGuestSeat(deps, host, { id: secondSeatOf(host.id), name });
  if (!seat.ok) return fail('saved-game.no-second-player', { player: name, why: seat });

  const { listen, dial } = memoryNetwork(deps.env.clock, connectAtOnce);
  const guest = openLocalGuest(deps, seat.value, { dial });
  if (!guest.ok) return guest;
  const session = start({ listen });

  return succeed({
    session,
    seats: { host: session, guest: guest.value.session },
    close() {
      guest.value.close();
      return Promise.resolve();
    },
  });
}
