import { mkdirSync } from 'node:fs';
import { inEnglish } from '../../locales/english';
import { STRATEGIES } from '../../src/game/computer/strategy';
import { MISSES, RELOAD_MS } from '../../src/game/race';
import type { Result } from '../../src/game/result';
import { memoryNetwork } from '../../src/machine/link/in-memory';
import { playAsComputer } from '../../src/machine/match/bot';
import { newRacer } from '../../src/machine/protocol/race-handshake';
import { raceAsComputer } from '../../src/machine/race/bot';
import { raceMode } from '../../src/machine/race/mode';
import { Referee } from '../../src/machine/referee/referee';
import { Session } from '../../src/machine/session/session';
import { createSessionDeps } from '../../src/main/sessions/deps';
import { openMatch } from '../../src/main/sessions/open-match';
import { nodeEnvironment } from '../../src/main/system/environment';
import { SimulatedClock } from '../../test/simulation/clock';

/** Every game is stopped this many shots into a match or round, so that they compare. */
const SHOTS = 20;
const YEAR_MS = 365 * 86_400_000;
const BOT = { strategy: STRATEGIES.normal, seed: 'bench', delayMs: 0 };

/** A game on real journals, which is still open. */
export interface SavedGame {
  readonly directory: string;
  close(): unknown;
  /** Takes it up from the disk, as far as having its position. */
  resume(): unknown;
}

function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(inEnglish(result));
  return result.value;
}

/** A profile whose clock skips every pause. */
function profileIn(directory: string) {
  mkdirSync(directory);
  const clock = new SimulatedClock();
  // A race from the past would have lapsed by the time that it is listed.
  clock.run(Math.max(0, Date.now() - clock.now()));
  const deps = createSessionDeps(directory, console.error, { env: { ...nodeEnvironment, clock } });
  const runUntil = (condition: () => boolean): void => {
    if (!clock.runUntil(condition, YEAR_MS)) throw new Error('The game stopped early');
  };
  return { deps, clock, runUntil };
}

/** Against the built-in computer, so that both seats' journals are in the profile. */
export async function playSeries(directory: string, finished: number): Promise<SavedGame> {
  const { deps, clock, runUntil } = profileIn(directory);
  const request = { kind: 'computer', level: 'normal', rules: 'classic' } as const;
  const handle = valueOf(await openMatch(deps, request, 'Ada'));
  const { session, id = '' } = handle;
  playAsComputer(session, clock, { ...BOT, matches: finished + 1 });
  runUntil(() => {
    const transcript = session.state?.context.transcript;
    return transcript?.number === finished + 1 && transcript.exchanges.length >= SHOTS;
  });
  return {
    directory,
    close: () => handle.close(),
    resume: async () => valueOf(await openMatch(deps, { kind: 'resume', id }, 'Ada')).close(),
  };
}

export function playRace(directory: string, finished: number): SavedGame {
  const { deps, clock, runUntil } = profileIn(directory);
  const { env, journals } = deps;
  const referee = new Referee(env, { misses: MISSES.usual, reloadMs: RELOAD_MS.usual });
  const { listen, dial } = memoryNetwork(clock);
  listen((connection) => {
    referee.racers.accept(connection);
  });
  const journal = journals.create('racer');
  const seating = newRacer(env, 'Ada', { address: 'memory' });
  const input = { env, journal, seating, network: { dial } };
  const session = new Session(raceMode, input, { referee: 'player' });
  raceAsComputer(session, clock, { ...BOT, players: 1 });
  runUntil(() => {
    const round = session.state?.context.round;
    return round?.number === finished + 1 && round.answers.length >= SHOTS;
  });
  return {
    directory,
    close() {
      session.close();
      journal.close();
    },
    resume: () => valueOf(journals.open('racer', 'race')),
  };
}
