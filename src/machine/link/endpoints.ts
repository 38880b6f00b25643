import type { GuestEndpoint, HostEndpoint } from './actors';
import type { Dial, Listen, Route } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import {
  acceptHello,
  helloFrom,
  acceptWelcome,
  routeOf,
  welcomeFrom,
  type GuestInfo,
  type HostInfo,
  type SeatInfo,
} from '../protocol/handshake';

/** A seat as its greeting sees it. */
export interface HandshakeStore<Own extends SeatInfo> {
  seating(): Own;
  received(): number;
  /** Journals a seating, unless it is the one already there. */
  reseat(seating: Own): LinkError | undefined;
}

export function hostEndpoint(listen: Listen, seat: HandshakeStore<HostInfo>): HostEndpoint {
  return {
    listen,
    admit(hello) {
      const seating = acceptHello(seat.seating(), hello);
      if ('code' in seating) return seating;
      return seat.reseat(seating) ?? { welcome: welcomeFrom(seating, seat.received()) };
    },
  };
}

export interface RedialableEndpoint extends GuestEndpoint {
  /** Dials this address too. It may be mistyped, so only a Welcome from it replaces the old one. */
  tryAddress(address: string): void;
}

export function guestEndpoint(dial: Dial, seat: HandshakeStore<GuestInfo>): RedialableEndpoint {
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
      const seating = acceptWelcome(seat.seating(), welcome);
      if ('code' in seating) return seating;
      const error = seat.reseat(address === seating.address ? seating : { ...seating, address });
      if (!error) untried = undefined;
      return error;
    },
  };
}
