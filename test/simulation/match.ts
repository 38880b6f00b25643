import { seededRandom } from '../../src/game/random';
import type { RulesName } from '../../src/game/rules';
import type { ComputerOptions } from '../../src/machine/match/bot';
import { newGuest, newHost } from '../../src/machine/protocol/handshake';
import { nodeSignatures } from '../../src/main/system/signatures';
import { SimulatedClock } from './clock';
import { MatchDevice } from './match-device';
import { CALM, FaultyNetwork } from './network';

export interface MatchOptions {
  seed?: number;
  rules?: RulesName;
  /** Who plays each seat. A seat without one waits for the test to move. */
  host?: ComputerOptions;
  guest?: ComputerOptions;
}

/** A host and a guest, not yet switched on, with a calm network between them. */
export function simulatedMatch({ seed = 0, rules = 'classic', ...players }: MatchOptions = {}) {
  const clock = new SimulatedClock();
  const random = seededRandom('match', seed);
  const network = new FaultyNetwork(clock, random, CALM);
  const around = { clock, random, network, signatures: nodeSignatures };
  const route = { address: 'memory' };
  return {
    clock,
    random,
    network,
    host: new MatchDevice(around, (w) => newHost(w, 'Ada', rules), players.host),
    guest: new MatchDevice(around, (w) => newGuest(w, 'Bo', route), players.guest),
  };
}

export type SimulatedMatch = ReturnType<typeof simulatedMatch>;
