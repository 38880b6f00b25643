import type { Hex } from '../../game/commitment';
import type { MeleeSession } from '../melee/mode';

/**
 * A page reaches a melee only through its host, so nobody is left to dial once the host has left.
 * The page then ends its melee and leaves too, which is how it still knows after a reload.
 */
export function endWithHost(session: MeleeSession): void {
  const hasLeft = (member: Hex | undefined): boolean =>
    session.peers.members().some(({ key, presence }) => key === member && presence === 'left');

  const stop = session.subscribe(() => {
    const { state, linkState, seating, live, channel } = session;
    if (!state || linkState.connected) return;
    const { left } = state.context;
    if (!linkState.closed) {
      if (left || hasLeft(seating.welcomedBy)) session.hangUp();
    } else if (!state.matches('Playing')) {
      stop();
      if (!left) session.move({ type: 'leave' });
    } else if (live.players().some((key) => key !== seating.key && !hasLeft(key))) {
      // If every rival has left instead, the melee reaches its result with no link.
      channel?.act({ type: 'melee', melee: { type: 'give-up', why: 'alone' } });
    }
  });
  session.refresh();
}
