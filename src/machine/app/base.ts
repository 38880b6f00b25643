import { setup } from 'xstate';
import type { Result } from '../../game/result';
import { coach } from './coaching';
import type { AppContext, AppEvent } from './context';
import type { Desk } from './desk';
import { browse } from './lobby';
import { announce, look } from './nearby';
import { overhear } from './overhearing';
import { race } from './racing';
import { sit } from './sitting';
import { readHistory, reviewMatch, reviewRecord } from './studying';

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
