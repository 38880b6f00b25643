import type { MatchSession } from '../../machine/match/mode';
import { roomPassOf, type HostInfo } from '../../machine/protocol/handshake';
import type { SessionDeps } from './deps';
import { HostedRoom } from './hosted-room';
import type { OpenPort } from './open-port';

/** A match's room is open to anyone until its guest has come, and from then on only to that guest. */
export function matchRoom(deps: SessionDeps, opened: OpenPort, session: MatchSession): HostedRoom {
  const seating = (): HostInfo => session.seating as HostInfo;
  const { fingerprint } = opened;
  const room = new HostedRoom(deps, opened, session, {
    saved: seating().server,
    store(server) {
      session.changeSeating({ ...seating(), server });
    },
    hasGuest: () => session.state !== undefined,
    state(listed) {
      const { name, rules, opponent } = seating();
      if (opponent) return { pass: roomPassOf(opponent.key) };
      return { pass: '', listing: listed ? { name, rules, fingerprint } : null };
    },
  });

  let told = seating();
  session.subscribe(() => {
    // The room's state follows from the seating alone, which a shot does not change.
    if (seating() !== told) room.update();
    told = seating();
  });
  return room;
}
