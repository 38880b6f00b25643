import { createActor } from 'xstate';
import type { Hex } from '../../game/commitment';
import { linkChart, stateOfLink, type Link, type LinkState } from '../link/chart';
import type { FrameSink } from '../link/connection';
import type { GuestEndpoint } from '../link/endpoints';
import type { Dial, Route, Welcome } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { keyInWelcome, memberHello, type Greeter } from '../protocol/melee-handshake';
import type { MeshSeat } from './seat';

export interface DialerDeps {
  readonly seat: MeshSeat;
  readonly dial: Dial;
  /** The member who is wanted. Without one, any member will do. */
  readonly key: Hex | undefined;
  /** They may change between attempts. */
  routes(): readonly Route[];
  sinkFor(key: Hex): FrameSink;
}

/** Keeps one outgoing link up, by trying each of its routes in turn. */
export class Dialer {
  /** The member to whom it is connected. */
  reached: Hex | undefined;
  /** When it last sent a Hello. */
  greetedAt = -Infinity;

  private readonly link: Link;
  private readonly timer: unknown;
  private sink: FrameSink | undefined;
  private fingerprint: Hex | undefined;
  private route: Route = { address: '' };
  private attempts = 0;

  constructor(
    private readonly deps: DialerDeps,
    waitMs: number,
  ) {
    const { env, seating, refresh } = deps.seat;
    const guest: GuestEndpoint = {
      dial: deps.dial,
      route: () => this.nextRoute(),
      fallback: () => undefined,
      greet: (fingerprint) => {
        this.fingerprint = fingerprint ?? this.route.fingerprint;
        this.greetedAt = env.clock.now();
        return memberHello(this.greeter);
      },
      meet: (welcome, address) => this.meet(welcome, address),
    };
    const sink: FrameSink = {
      attach: (connection) => this.sink?.attach(connection, 0),
      take: (frame) => this.sink?.take(frame),
      detach: () => {
        this.reached = undefined;
        this.sink?.detach();
      },
    };
    const hasConnectedBefore = seating.lobby !== undefined;
    const input = { guest, env, sink, hasConnectedBefore };
    this.link = createActor(linkChart, { input, clock: env.clock });
    if (!hasConnectedBefore) this.link.subscribe(refresh);
    this.timer = env.clock.setTimeout(() => {
      this.link.start();
    }, waitMs);
  }

  get state(): LinkState {
    return stateOfLink(this.link);
  }

  /** Tries again soon, however long the pauses have become. */
  redial(): void {
    if (!this.state.closed) this.link.send({ type: 'redial' });
  }

  stop(): void {
    this.deps.seat.env.clock.clearTimeout(this.timer);
    if (!this.state.closed) this.link.send({ type: 'close' });
  }

  private get greeter(): Greeter {
    const { env, seating } = this.deps.seat;
    return { signatures: env.signatures, member: seating, fingerprint: this.fingerprint };
  }

  private nextRoute(): Route {
    const routes = this.deps.routes();
    return (this.route = routes[this.attempts++ % routes.length] ?? this.route);
  }

  private meet(welcome: Welcome, address: string): LinkError | undefined {
    const { seat, key: wanted } = this.deps;
    const key = keyInWelcome(this.greeter, welcome);
    if (typeof key !== 'string') return key;
    if ((wanted ?? key) !== key) return { code: 'unknown-series' };
    if (seat.seating.lobby === undefined) {
      const met = { lobby: welcome.nonce, welcomedBy: key, fingerprint: this.fingerprint };
      const saved = seat.saveSeating({ ...seat.seating, ...met });
      if (!saved.ok) return { code: 'storage', failure: saved };
    }
    // The route that has worked is the first to be tried again.
    this.attempts = Math.max(
      0,
      this.deps.routes().findIndex((route) => route.address === address),
    );
    this.reached = key;
    this.sink = this.deps.sinkFor(key);
    return undefined;
  }
}
