import { setup } from 'xstate';
import type { Result } from '../../game/result';
import { coach } from './actors/coach';
import type { AppContext, AppEvent } from './context';
import type { AppServices } from './services';
import { browseLobby } from './actors/server-lobby';
import { announce, browseNearby } from './actors/discovery';
import { notifyOfOpponent } from './actors/opponent-notices';
import { findHighlights } from './actors/highlights';
import { noteMeleeFleets } from './actors/melee-fleets';
import { openGame } from './actors/open-game';
import { holdRetry } from './actors/retry';
import { soloRace } from './actors/solo-race';
import { readHistory, reviewGame, reviewRecord } from './actors/analysis';

/** The application chart's types and actors, against which its actions are written. */
export const actorSetup = setup({
  types: {
    context: {} as AppContext,
    events: {} as AppEvent,
    input: {} as { services: AppServices },
  },
  actors: {
    openGame,
    announce,
    browseNearby,
    browse: browseLobby,
    coach,
    soloRace,
    findHighlights,
    noteMeleeFleets,
    readHistory,
    reviewRecord,
    reviewGame,
    holdRetry,
    notifyOfOpponent,
  },
});

/** Shows a failure as a notice, unless it is one that the player need not hear of. */
export function showFailure(
  self: { send(event: AppEvent): void },
  result: Result<unknown> | undefined,
): void {
  if (!result || result.ok || result.code === 'move.moot') return;
  self.send({ type: 'notice', text: result });
}
