import { STRATEGIES, strategyFor } from '../../game/computer/strategy';
import { fail, succeed, type Result } from '../../game/result';
import type { Handle } from '../../machine/app/services';
import { COMPUTER_PAUSE_MS, playAsComputer } from '../../machine/match/bot';
import { ExpertMemory } from '../../machine/match/expert-memory';
import { memoryNetwork } from '../../machine/link/in-memory';
import type { Network } from '../../machine/link/endpoints';
import type { MatchSession } from '../../machine/match/mode';
import type { HostInfo } from '../../machine/protocol/handshake';
import { computerSeatOf, type Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';
import { localGuestSeat, openLocalGuest } from './local-guest';

/** The computer is a guest on a link in memory. */
export function openAgainstComputer(
  deps: SessionDeps,
  host: Seat<'match'>,
  computer: NonNullable<HostInfo['computer']>,
  start: (network: Network) => MatchSession,
): Result<Handle<MatchSession>> {
  const seat = localGuestSeat(deps, host, { id: computerSeatOf(host.id), name: 'Computer' });
  if (!seat.ok) return fail('saved-game.no-computer', { why: seat });

  const { listen, dial } = memoryNetwork(deps.env.clock);
  const guest = openLocalGuest(deps, seat.value, { dial });
  if (!guest.ok) return guest;
  const session = start({ listen });
  const { level, seed } = computer;
  const pastGames = level === 'expert' ? deps.pastGames : undefined;
  const refresh = (): void => {
    guest.value.session.refresh();
    session.refresh();
  };
  const memory =
    pastGames &&
    new ExpertMemory(guest.value.session, pastGames, (past) => strategyFor(level, past), refresh);
  const stop = playAsComputer(guest.value.session, deps.env.clock, {
    strategy: memory?.strategy ?? STRATEGIES[level],
    isBusy: memory?.isBusy,
    seed,
    delayMs: COMPUTER_PAUSE_MS,
  });

  return succeed({
    session,
    recalled: () => memory?.recalled,
    close() {
      stop();
      memory?.stop();
      guest.value.close();
      return Promise.resolve();
    },
  });
}
