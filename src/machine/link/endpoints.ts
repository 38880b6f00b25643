import type { GuestEnd, HostEnd } from './actors';
import type { Dial, Listen, Route } from '../protocol/frame';
import type { Problem } from '../protocol/link-error';
import {
  admit,
  helloFrom,
  meet,
  routeOf,
  welcomeFrom,
  type GuestSeating,
  type HostSeating,
  type Seating,
} from '../protocol/handshake';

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

export interface MovableEnd extends GuestEnd {
  /** Dials this address too. It may be mistyped, so only a Welcome from it replaces the old one. */
  tryAddress(address: string): void;
}

export function guestEnd(dial: Dial, seat: Greeter<GuestSeating>): MovableEnd {
  let untried: string | undefined;
  const known = (): Route => routeOf(seat.seating());
  return {
    dial,
    tryAddress(address) {
      untried = address === seat.seating().address ? undefined : address;
    },
    route: () => (untried === undefined ? known() : { ...known(), address: untried }),
    fallback: () => (untried === undefined ? undefined : known()),
    // The secret and the pin are on disk before the host hears of either.
    greet(fingerprint) {
      const before = seat.seating();
      const seating = before.fingerprint === fingerprint ? before : { ...before, fingerprint };
      return seat.reseat(seating) ?? helloFrom(seating, seat.received());
    },
    meet(welcome, address) {
      const seating = meet(seat.seating(), welcome);
      if ('code' in seating) return seating;
      const problem = seat.reseat(address === seating.address ? seating : { ...seating, address });
      if (!problem) untried = undefined;
      return problem;
    },
  };
}
