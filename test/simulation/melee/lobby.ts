import { seededRandom } from '../../../src/game/random';
import type { Signatures } from '../../../src/machine/runtime/signatures';
import { SimulatedClock } from '../clock';
import { MeleeDevice } from './device';
import { addressOf, FaultyMesh } from './network';
import { Wiretap } from './wiretap';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Anyone could forge these, so they serve only among honest players. They cost next to nothing. */
const STAND_IN_SIGNATURES: Signatures = {
  publicKey: (secret) => secret,
  sign: (secret, digest) => secret + digest,
  verify: (key, digest, signature) => signature === key + digest,
};

/** Members who are not yet switched on, on a calm network. The first opens, and the rest join it. */
export function simulatedLobby(size: number, seed = 0, signatures = STAND_IN_SIGNATURES) {
  const clock = new SimulatedClock();
  const random = seededRandom('melee', seed);
  const mesh = new FaultyMesh(clock, random, size);
  const wiretap = new Wiretap();
  const devices = NAMES.slice(0, size).map((name, index) => {
    const around = { clock, random, network: mesh.networkOf(index), signatures };
    const route = index > 0 ? { address: addressOf(0) } : undefined;
    return Object.assign(new MeleeDevice(around, name, wiretap), { route });
  });
  /** Each player's part in a melee, in the players' order. Some may never have begun it. */
  const partsOf = ({ id, terms }) =>
    terms.players.map(({ key }) => devices.find((one) => one.key === key)?.history.parts.get(id));
  return { clock, random, mesh, devices, wiretap, partsOf };
}

export type SimulatedLobby = ReturnType<typeof simulatedLobby>;
