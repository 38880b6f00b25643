import { STRATEGIES } from '../../game/computer/strategy';
import { fail, succeed, type Result } from '../../game/result';
import type { Handle } from '../../machine/app/services';
import { playAsComputer } from '../../machine/match/bot';
import { memoryNetwork } from '../../machine/link/in-memory';
import type { Network } from '../../machine/link/endpoints';
import { matchMode, type MatchSession } from '../../machine/match/mode';
import { Session } from '../../machine/session/session';
import { newGuest, type HostInfo } from '../../machine/protocol/handshake';
import { computerSeatOf, type Seat } from '../store/journal/journals';
import type { SessionDeps } from './deps';

/** Long enough to see the answer to your own shot before the computer's lands. */
const PAUSE_MS = 650;

/** The computer is a guest like any other, with a journal of its own, on a link in memory. */
export function openAgainstComputer(
  { env, journals }: SessionDeps,
  { id, past }: Seat<'match'>,
  computer: NonNullable<HostInfo['computer']>,
  start: (network: Network) => MatchSession,
): Result<Handle<MatchSession>> {
  const seat = past
    ? journals.open(computerSeatOf(id), 'match')
    : succeed({
        journal: journals.create(computerSeatOf(id)),
        seating: newGuest(env, 'Computer', { address: 'memory' }),
      });
  if (!seat.ok) return fail('saved-game.no-computer', { why: seat });

  const { journal, seating } = seat.value;
  // The computer has no screen, so a disk that refuses its seat has to be reported from here.
  const stored = journal.append({ type: 'seat', at: env.clock.now(), seating });
  if (!stored.ok) return stored;

  const { listen, dial } = memoryNetwork(env.clock);
  const session = start({ listen });
  const opponent = new Session(matchMode, { ...seat.value, env, network: { dial } }, {});
  const stop = playAsComputer(opponent, env.clock, {
    strategy: STRATEGIES[computer.level],
    seed: computer.seed,
    delayMs: PAUSE_MS,
  });

  return succeed({
    session,
    close() {
      stop();
      opponent.close();
      journal.close();
      return Promise.resolve();
    },
  });
}
