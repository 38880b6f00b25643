import type { Hex } from '../../../game/commitment';
import { meleeOf, type Handle } from '../services';

/** That address has just answered, so a member who is still there is reached at the first attempt. */
const REACHED_WITHIN_MS = 4000;

/**
 * Waits for a resumed seat in a melee to reach one member. The returned function ends the wait, or
 * stops whatever `reached` has started.
 */
export function awaitMember(
  handle: Handle,
  member: Hex,
  reached: () => () => void,
  overdue: () => void,
): () => void {
  const { clock } = handle.session.env;
  const timer = clock.setTimeout(overdue, REACHED_WITHIN_MS);
  let stop = handle.session.subscribe(() => {
    const members = meleeOf(handle)?.peers.members() ?? [];
    if (!members.some(({ key, presence }) => key === member && presence === 'here')) return;
    clock.clearTimeout(timer);
    stop();
    stop = reached();
  });
  return () => {
    clock.clearTimeout(timer);
    stop();
  };
}
