import { STRATEGIES } from '../../game/computer/strategy';
import { fail, succeed, type Result } from '../../game/result';
import type { Table } from '../../machine/app/services';
import { playAsComputer } from '../../machine/match/bot';
import { memoryNetwork } from '../../machine/link/in-memory';
import type { SeatParts } from '../../machine/match/persistence';
import { Player } from '../../machine/match/session';
import { newGuest, type HostSeating } from '../../machine/protocol/handshake';
import { computerSeatOf, openSeriesSeat } from '../store/journal/journals';
import type { Surroundings } from './deps';

/** Long enough to see the answer to your own shot before the computer's lands. */
const PAUSE_MS = 650;

/** The computer is a guest like any other, with a journal of its own, on a link in memory. */
export function computerTable(
  { world, journals }: Surroundings,
  id: string,
  parts: SeatParts,
  computer: NonNullable<HostSeating['computer']>,
): Result<Table> {
  const seat = parts.past
    ? openSeriesSeat(journals, computerSeatOf(id))
    : succeed({
        journal: journals.create(computerSeatOf(id)),
        seating: newGuest(world, 'Computer', { address: 'memory' }),
      });
  if (!seat.ok) {
    return fail(seat.code, `The computer's side of this game is missing. ${seat.message}`);
  }

  const { journal, seating } = seat.value;
  // The computer has no screen, so a disk that refuses its seat has to be reported from here.
  const stored = journal.append({ type: 'seat', at: world.clock.now(), seating });
  if (!stored.ok) return stored;

  const { listen, dial } = memoryNetwork(world.clock);
  const player = new Player({ ...parts, network: { listen } });
  const opponent = new Player({ ...seat.value, world, network: { dial } });
  const stop = playAsComputer(opponent, world.clock, {
    strategy: STRATEGIES[computer.level],
    seed: computer.seed,
    delayMs: PAUSE_MS,
  });

  return succeed({
    player,
    close() {
      stop();
      opponent.close();
      journal.close();
      return Promise.resolve();
    },
  });
}
