import { LinkedMesh } from '../mesh/linked-mesh';
import type { GameMode } from '../session/game-mode';
import type { Session } from '../session/session';
import { openingMelee } from './chart';
import { LiveMelee, type MeleeTypes } from './live';
import { actFor, explainRefusal } from './moves';
import { meleeReducer } from './reducer';

export type MeleeSession = Session<MeleeTypes>;

/** Three to six players, each with a fleet, who all fire at once. Each links to all the others. */
export const meleeMode: GameMode<MeleeTypes> = {
  name: 'melee',
  connect: (session, network) => new LinkedMesh(session, network),
  initial: ({ lobby, key }) => (lobby === undefined ? undefined : openingMelee(key)),
  reducer: meleeReducer,
  actFor,
  explainRefusal,
  start: (session, options) => new LiveMelee(session, options),
};
