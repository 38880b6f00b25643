import { memoryNetwork } from '../link/in-memory';
import { NULL_JOURNAL } from '../protocol/journal';
import { newRacer } from '../protocol/race-handshake';
import { raceMode } from '../race/mode';
import type { RaceMove } from '../race/moves';
import { Referee } from '../referee/referee';
import type { Environment } from '../runtime/environment';
import { attachBot } from '../session/bot-driver';
import { Session } from '../session/session';
import type { RoundPosition } from './position';
import type { Retry } from './retry';

/** A race alone, with no countdown, reload or clock, in which the first shots are fired for the player. */
export function retryRound(env: Environment, position: RoundPosition): Retry {
  const { name, misses, fleet, cells, facts } = position;
  const referee = new Referee(env, { misses, reloadMs: 0 }, { fleet });
  const { listen, dial } = memoryNetwork(env.clock);
  referee.listen(listen);
  const seating = newRacer(env, name, { address: 'memory' });
  const input = { env, seating, journal: NULL_JOURNAL, network: { dial } };
  const session = new Session(raceMode, input, { referee: 'alone' });

  function nextMove(): RaceMove | undefined {
    const { state, mayStart, reloading, shots = [] } = session.view() ?? {};
    if (state === 'Lobby' && mayStart) return { type: 'start-round' };
    const cell = state === 'Aiming' && !reloading ? cells[shots.length] : undefined;
    return cell === undefined ? undefined : { type: 'fire', cell };
  }
  const stop = attachBot(session, env.clock, () => {
    const move = nextMove();
    return move && { pauseMs: 0, moves: () => [move] };
  });

  return {
    session,
    facts,
    view() {
      const view = session.view();
      if (!view || view.state === 'Lobby' || view.state === 'Countdown') return undefined;
      if (view.shots.length < cells.length) return undefined;
      return { ...view, stopwatch: undefined };
    },
    async close() {
      stop();
      await referee.close();
      session.close();
    },
  };
}
