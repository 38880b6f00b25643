import type { GuestEnd, HostEnd } from './link/actors';
import type { Dial, Listen } from './link/frame';
import type { Problem } from './link/problem';
import {
  admit,
  helloFrom,
  meet,
  routeOf,
  welcomeFrom,
  type GuestSeating,
  type HostSeating,
  type Seating,
} from './seating';

/** A seat as its greeting sees it. */
export interface Greeter<Own extends Seating> {
  seating(): Own;
  received(): number;
  /** Journals a seating, unless it is the one already there. */
  reseat(seating: Own): Problem | undefined;
}

export function hostEnd(listen: Listen, seat: Greeter<HostSeating>): HostEnd {
  return {
    listen,
    admit(hello) {
      const seating = admit(seat.seating(), hello);
      if ('code' in seating) return seating;
      return seat.reseat(seating) ?? welcomeFrom(seating, seat.received());
    },
  };
}

export function guestEnd(dial: Dial, seat: Greeter<GuestSeating>): GuestEnd {
  return {
    dial,
    route: () => routeOf(seat.seating()),
    // The secret and the pin are on disk before the host hears of either.
    greet(fingerprint) {
      const before = seat.seating();
      const seating = before.fingerprint === fingerprint ? before : { ...before, fingerprint };
      return seat.reseat(seating) ?? helloFrom(seating, seat.received());
    },
    meet(welcome) {
      const seating = meet(seat.seating(), welcome);
      return 'code' in seating ? seating : seat.reseat(seating);
    },
  };
}
