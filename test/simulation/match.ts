import { seededRandom } from '../../src/game/random';
import type { RulesName } from '../../src/game/rules';
import type { ComputerOptions } from '../../src/machine/match/bot';
import { newGuest, newHost } from '../../src/machine/protocol/handshake';
import { SimulatedClock } from './clock';
import { Machine } from './device';
import { CALM, FaultyNetwork } from './network';

export interface SceneOptions {
  seed?: number;
  rules?: RulesName;
  /** Who plays each seat. A seat without one waits for the test to move. */
  host?: ComputerOptions;
  guest?: ComputerOptions;
}

/** A host and a guest, not yet switched on, with a calm network between them. */
export function openScene({ seed = 0, rules = 'classic', ...players }: SceneOptions = {}) {
  const clock = new SimulatedClock();
  const random = seededRandom('scene', seed);
  const network = new FaultyNetwork(clock, random, CALM);
  const route = { address: 'memory' };
  return {
    clock,
    random,
    network,
    host: new Machine(clock, random, network, (w) => newHost(w, 'Ada', rules), players.host),
    guest: new Machine(clock, random, network, (w) => newGuest(w, 'Bo', route), players.guest),
  };
}

export type Scene = ReturnType<typeof openScene>;
