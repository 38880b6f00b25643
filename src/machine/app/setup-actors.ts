import { setup } from 'xstate';
import type { Result } from '../../game/result';
import { coach } from './actors/coach';
import type { AppContext, AppEvent } from './context';
import type { Desk } from './services';
import { browse } from './actors/server-lobby';
import { announce, look } from './actors/discovery';
import { overhear } from './actors/opponent-notices';
import { race } from './actors/open-race';
import { sit } from './actors/open-match';
import { readHistory, reviewMatch, reviewRecord } from './actors/analysis';

/** The application chart's types and actors, against which its actions are written. */
export const base = setup({
  types: { context: {} as AppContext, events: {} as AppEvent, input: {} as { desk: Desk } },
  actors: {
    sit,
    race,
    announce,
    look,
    browse,
    coach,
    readHistory,
    reviewRecord,
    reviewMatch,
    overhear,
  },
});

/** Shows a failure as a notice, unless it is one that the player need not hear of. */
export function tell(
  self: { send(event: AppEvent): void },
  result: Result<unknown> | undefined,
): void {
  if (!result || result.ok || result.code === 'moot') return;
  self.send({ type: 'notice', text: result.message });
}
