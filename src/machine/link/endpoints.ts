import type { Hex } from '../../game/commitment';
import type { Result } from '../../game/result';
import type { Dial, Hello, Listen, Route, Welcome } from '../protocol/frame';
import { routeOf } from '../protocol/handshake';
import type { Seating } from '../protocol/journal';
import type { LinkError } from '../protocol/link-error';
import type { Contact } from '../protocol/mesh-frame';

/** A host listens, and a guest or a racer dials. A member of a melee does both, if it can. */
export interface Network {
  readonly listen?: Listen;
  readonly dial?: Dial;
  /** Where a member listens, the best address first. It is asked once a second. */
  readonly contact?: () => Contact;
}

interface HostHandshake<Own> {
  /** The seating with this guest in it, or why the guest may not sit there. */
  acceptHello(own: Own, hello: Hello): Own | LinkError;
  welcomeFrom(own: Own, received: number): Welcome;
}

interface GuestHandshake<Own> {
  helloFrom(own: Own, received: number): Hello;
  /** The seating with this host in it, or why this is not the host that was meant. */
  acceptWelcome(own: Own, welcome: Welcome): Own | LinkError;
}

/** How the seats of one game mode greet each other. */
export interface Handshake<Own extends Seating> {
  readonly host?: HostHandshake<Extract<Own, Host>>;
  readonly guest: GuestHandshake<Extract<Own, Guest>>;
}

type Host = Extract<Seating, { seat: 'host' }>;

/** Where a greeting finds and saves the seating. */
interface SeatingStore<Own> {
  seating(): Own;
  received(): number;
  /** Journals a seating, unless it is the one already there. */
  save(seating: Own): Result<void>;
}

export interface HostEndpoint {
  readonly listen: Listen;
  admit(hello: Hello): { readonly welcome: Welcome } | LinkError;
}

export interface GuestEndpoint {
  readonly dial: Dial;
  route(): Route;
  /** The way that last worked, while `route` is one that has not yet. */
  fallback(): Route | undefined;
  /** Dials this address too. It may be mistyped, so only a Welcome from it replaces the old one. */
  tryAddress?(address: string): void;
  greet(fingerprint: Hex | undefined): Hello | LinkError;
  meet(welcome: Welcome, address: string): LinkError | undefined;
}

/** A seat has exactly one of the two. */
export interface Endpoints {
  readonly host?: HostEndpoint;
  readonly guest?: GuestEndpoint;
}

function save<Own>(seat: SeatingStore<Own>, seating: Own): LinkError | undefined {
  const saved = seat.save(seating);
  return saved.ok ? undefined : { code: 'storage', failure: saved };
}

function hostEndpoint(
  listen: Listen,
  rules: HostHandshake<Host>,
  seat: SeatingStore<Host>,
): HostEndpoint {
  return {
    listen,
    admit(hello) {
      const seating = rules.acceptHello(seat.seating(), hello);
      if ('code' in seating) return seating;
      return save(seat, seating) ?? { welcome: rules.welcomeFrom(seating, seat.received()) };
    },
  };
}

type Guest = Extract<Seating, { seat: 'guest' | 'racer' }>;

function guestEndpoint(
  dial: Dial,
  rules: GuestHandshake<Guest>,
  seat: SeatingStore<Guest>,
): GuestEndpoint {
  let untried: string | undefined;
  return {
    dial,
    tryAddress(address) {
      untried = address === seat.seating().address ? undefined : address;
    },
    route: () => routeOf({ ...seat.seating(), ...(untried !== undefined && { address: untried }) }),
    fallback: () => (untried === undefined ? undefined : routeOf(seat.seating())),
    // The secret and the pin are on disk before the host hears of either.
    greet(fingerprint) {
      const before = seat.seating();
      const seating = before.fingerprint === fingerprint ? before : { ...before, fingerprint };
      return save(seat, seating) ?? rules.helloFrom(seating, seat.received());
    },
    meet(welcome, address) {
      const seating = rules.acceptWelcome(seat.seating(), welcome);
      if ('code' in seating) return seating;
      const error = save(seat, address === seating.address ? seating : { ...seating, address });
      if (!error) untried = undefined;
      return error;
    },
  };
}

/** A seat is a host's or a guest's for life, and only a host's is given a way to listen. */
export function endpointsFor<Own extends Seating>(
  { listen, dial }: Network,
  { host, guest }: Handshake<Own>,
  seat: SeatingStore<Seating>,
): Endpoints {
  return {
    host: listen && host && hostEndpoint(listen, host, seat as SeatingStore<Host>),
    guest: dial && guestEndpoint(dial, guest, seat as SeatingStore<Guest>),
  };
}
