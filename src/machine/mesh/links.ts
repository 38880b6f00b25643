import type { Hex } from '../../game/commitment';
import type { LinkState } from '../link/chart';
import { answerHello, feedSink, type FrameSink } from '../link/connection';
import type { Network } from '../link/endpoints';
import type { Connection, Frame, Hello, Welcome } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { keyInHello, memberWelcome } from '../protocol/melee-handshake';
import { timeoutFor } from '../runtime/time-outs';
import type { AddressBook } from './address-book';
import { Dialer } from './dialer';
import { MESH_TIMES } from './limits';
import { Neighbour } from './neighbour';
import type { MeshSeat } from './seat';

/** In place of a key, for the dialer that takes whichever member answers. */
const ANYONE = '';

export interface LinkHooks {
  hasSeatFor(key: Hex): boolean;
  linked(neighbour: Neighbour): void;
  take(neighbour: Neighbour, frame: Frame): LinkError | undefined;
  unlinked(): void;
}

/** Listens and dials, so as to have one connection to each other member. */
export class Links {
  readonly neighbours = new Map<Hex, Neighbour>();
  private readonly dialers = new Map<Hex, Dialer>();
  private stopListening: (() => void) | undefined;
  private hungUp: { readonly error: LinkError | undefined } | undefined;

  constructor(
    private readonly seat: MeshSeat,
    private readonly network: Network,
    private readonly book: AddressBook,
    private readonly hooks: LinkHooks,
  ) {}

  get keys(): Hex[] {
    return [...this.neighbours.keys()].sort();
  }

  get state(): LinkState {
    const [neighbour] = this.neighbours.values();
    const [dialer] = this.dialers.values();
    const { roundTripMs } = neighbour?.connection ?? dialer?.state ?? {};
    const hasFailed = this.seat.seating.lobby === undefined && !!dialer?.state.closed;
    const error = neighbour ? undefined : (this.hungUp ?? dialer?.state)?.error;
    return { connected: !!neighbour, closed: !!this.hungUp || hasFailed, error, roundTripMs };
  }

  listen(): void {
    this.stopListening = this.network.listen?.((connection) => {
      this.accept(connection);
    });
  }

  /** Starts dialing each member who should be dialed, and stops dialing the rest. */
  dialMissing(): void {
    const { seat, book, dialers } = this;
    const { dial, listen } = this.network;
    if (!dial || this.hungUp) return;
    const wanted =
      listen && seat.seating.lobby !== undefined
        ? book.keys().filter((key) => !this.neighbours.has(key))
        : [ANYONE];
    for (const [key, dialer] of dialers) {
      if (!wanted.includes(key) && !dialer.reached) this.stopDialing(key);
    }
    for (const key of wanted.filter((one) => !dialers.has(one))) {
      const routes = () => (key ? book.routesTo(key) : book.routesToAnyone());
      const deps = { seat, dial, key: key || undefined, routes, sinkFor: this.sinkFor };
      const waitMs = key && key < seat.seating.key ? MESH_TIMES.higherWaitsMs : 0;
      if (routes().length > 0) dialers.set(key, new Dialer(deps, waitMs));
    }
  }

  redial(): void {
    for (const dialer of this.dialers.values()) dialer.redial();
  }

  drop(neighbour: Neighbour, reason?: LinkError): void {
    if (this.neighbours.get(neighbour.key) !== neighbour) return;
    this.forget(neighbour.key, reason);
    this.hooks.unlinked();
  }

  hangUp(error?: LinkError): void {
    this.hungUp = { error: error ?? this.state.error };
    this.stopListening?.();
    for (const key of this.keys) this.forget(key, error);
    for (const key of this.dialers.keys()) this.stopDialing(key);
  }

  private accept(connection: Connection): void {
    answerHello(connection, {
      admit: (hello) => this.admit(hello, connection),
      greeted: (greeted, { key }) => {
        this.forget(key);
        this.stopDialing(key);
        const sink = this.sinkFor(key);
        feedSink(greeted, sink, (error) => {
          connection.close(error);
          sink.detach();
        });
      },
    });
  }

  private admit(hello: Hello, connection: Connection): { welcome: Welcome; key: Hex } | LinkError {
    const { env, seating } = this.seat;
    if (seating.lobby === undefined || this.hungUp) return { code: 'dropped' };
    const { fingerprint } = this.network.contact?.() ?? {};
    const own = { signatures: env.signatures, member: seating, fingerprint };
    const key = keyInHello(own, seating.lobby, hello);
    if (typeof key !== 'string') return key;
    if (!this.hooks.hasSeatFor(key)) return { code: 'full' };
    // When two Hellos cross, both members keep the connection that the lower key dialed.
    const sinceOursMs = env.clock.now() - (this.dialers.get(key)?.greetedAt ?? -Infinity);
    const haveCrossed = sinceOursMs < timeoutFor(MESH_TIMES.crossingMs, connection.roundTripMs);
    if (haveCrossed && seating.key < key) return { code: 'dropped' };
    const saved = this.seat.saveSeating(seating);
    if (!saved.ok) return { code: 'storage', failure: saved };
    return { welcome: memberWelcome(own, seating.lobby), key };
  }

  private readonly sinkFor = (key: Hex): FrameSink => {
    let neighbour: Neighbour | undefined;
    return {
      attach: (connection) => {
        neighbour = new Neighbour(key, connection, this.seat.env.clock);
        this.neighbours.get(key)?.connection.close();
        this.neighbours.set(key, neighbour);
        this.hooks.linked(neighbour);
        return undefined;
      },
      take: (frame) => neighbour && this.hooks.take(neighbour, frame),
      detach: () => {
        if (this.neighbours.get(key) !== neighbour) return;
        this.neighbours.delete(key);
        this.hooks.unlinked();
      },
    };
  };

  /** Ends the connection to a member, without telling the hooks. */
  private forget(key: Hex, reason?: LinkError): void {
    this.neighbours.get(key)?.connection.close(reason);
    this.neighbours.delete(key);
    for (const [wanted, { reached }] of this.dialers) if (reached === key) this.stopDialing(wanted);
  }

  private stopDialing(key: Hex): void {
    const dialer = this.dialers.get(key);
    this.dialers.delete(key);
    dialer?.stop();
  }
}
