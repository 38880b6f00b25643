import { createActor } from 'xstate';
import { fail, succeed, type Result } from '../../game/result';
import type { RulesName } from '../../game/rules';
import type { MatchRecord } from './record-saver';
import { Ledger, type SeatParts } from './persistence';
import { guestEnd, hostEnd, type MovableEnd } from '../link/endpoints';
import type { Carried } from '../link/actors';
import { linkChart, stateOfLink, type Link, type LinkState } from '../link/chart';
import type { Dial, Listen } from '../protocol/frame';
import { describeProblem, type Problem } from '../protocol/link-error';
import { linkView, matchView } from './to-view';
import { actFor, explainRefusal, type Move } from './moves';
import { observe, waitOf, type Patience } from './opponent-timer';
import type { Seating } from '../protocol/handshake';
import { stateOf, type Series } from './series';
import { Stopwatch } from './latency-meter';
import { Subscribers } from '../runtime/subscribers';
import type { LinkView, MatchView, WaitView } from '../api/view';

const TICK_MS = 1000;

export interface PlayerParts extends SeatParts {
  /** A host listens and a guest dials. */
  readonly network: { readonly listen?: Listen; readonly dial?: Dial };
}

/**
 * One seat in a series: a link, a channel and the match chart behind it. A person at a window, a
 * bot and the built-in computer each have one, and differ only in who calls `move`.
 */
export class Player {
  private readonly ledger: Ledger;
  private readonly link: Link;
  private readonly guestEnd: MovableEnd | undefined;
  private readonly stopwatch: Stopwatch;
  private readonly subscribers = new Subscribers();
  private patience: Patience | undefined;
  private ticker: unknown;

  readonly subscribe = this.subscribers.add;

  constructor(private readonly parts: PlayerParts) {
    const { world, network, past } = parts;
    const { clock } = world;
    this.stopwatch = new Stopwatch(clock);
    this.ledger = new Ledger(parts, this.changed);
    const host = network.listen && hostEnd(network.listen, this.ledger.greeter());
    const guest = network.dial && guestEnd(network.dial, this.ledger.greeter());
    this.guestEnd = guest;
    const input = { clock, host, guest, carried: this.carried(), met: past !== undefined };
    this.link = createActor(linkChart, { input, clock });
    this.link.subscribe(this.changed);
    this.link.start();
    this.tick();
  }

  get seating(): Seating {
    return this.ledger.seating;
  }

  get series(): Series | undefined {
    return this.ledger.channel?.state;
  }

  /** The current match, once it has ended with both fleets committed. */
  get record(): MatchRecord | undefined {
    return this.ledger.record;
  }

  /** What the disk last refused, until it takes it. */
  get trouble(): string | undefined {
    return this.ledger.trouble?.message;
  }

  get linkState(): LinkState {
    return stateOfLink(this.link);
  }

  /** The opponent has stored everything that this seat has said. */
  get isDelivered(): boolean {
    return !this.ledger.channel?.unacknowledged.length;
  }

  /** The match is over, recorded, and both fleets are known to both sides. */
  get isSettled(): boolean {
    return this.ledger.isSettled;
  }

  /** Nothing is left that resuming could add, so that the journal can go. */
  get isFinished(): boolean {
    return this.ledger.isFinished(this.linkState.problem);
  }

  view(): MatchView | undefined {
    const { series } = this;
    if (!series) return undefined;
    return matchView(this.seating, series, this.linkView(series), this.wait());
  }

  move(move: Move): Result<void> {
    const { channel } = this.ledger;
    if (!channel) return fail('moot', 'There is no match yet.');
    if (move.type === 'keep-waiting') return this.keepWaiting();
    if (move.type === 'claim' && this.wait()?.secondsLeft !== 0) {
      return fail('early', 'Your opponent still has time.');
    }

    const act = actFor(move, channel.state, this.parts.world);
    if (!act.ok) return act;
    const done = this.ledger.holdBack(act.value) ?? channel.act(act.value);
    if (!done.ok) return done.code === 'refused' ? explainRefusal(act.value, channel.state) : done;
    if (move.type === 'fire' && this.linkState.connected) this.stopwatch.start();
    return done;
  }

  /** A host may change the rules until a guest has been welcomed. */
  offer(rules: RulesName): void {
    const { seating } = this;
    if (seating.seat === 'host' && this.ledger.amend({ ...seating, rules })) this.changed();
  }

  /** Its name too, for as long. */
  rename(name: string): void {
    if (this.ledger.amend({ ...this.seating, name })) this.changed();
  }

  /** Takes a host's new port or room. */
  relocate(seating: Seating): Result<void> {
    const problem = this.ledger.amend(seating) ? undefined : this.ledger.reseat(seating);
    if (problem) return fail('storage', describeProblem(problem));
    this.changed();
    return succeed(undefined);
  }

  /** A guest whose link is down looks for its host at another address too. */
  redial(address: string): void {
    const { connected, closed } = this.linkState;
    if (connected || closed) return;
    this.guestEnd?.tryAddress(address);
    this.link.send({ type: 'redial' });
  }

  /** Tells subscribers to look again, because something at this player's table has changed. */
  refresh(): void {
    this.changed();
  }

  /** Hangs up and stops. The journal is left as it is. */
  close(reason?: Problem): void {
    this.subscribers.clear();
    this.parts.world.clock.clearTimeout(this.ticker);
    if (!this.linkState.closed) this.link.send({ type: 'close', problem: reason });
  }

  private now(): number {
    return this.parts.world.clock.now();
  }

  private linkView(series: Series): LinkView {
    const { linkState, guestEnd } = this;
    const link = linkView(this.seating, series, linkState, this.stopwatch.latency);
    if (link.status !== 'reconnecting' || !guestEnd?.fallback?.()) return link;
    // An address that has never worked is a suspect, as on first contact.
    const { address } = guestEnd.route();
    const problem = linkState.problem && describeProblem(linkState.problem, address);
    return { ...link, address, problem };
  }

  private carried(): Carried {
    const { ledger, stopwatch } = this;
    return {
      attach: (connection, theyReceived) => ledger.channel?.attach(connection, theyReceived),
      take: (frame) => {
        stopwatch.hear(frame);
        return ledger.channel?.take(frame);
      },
      detach: () => {
        stopwatch.cancel();
        ledger.channel?.detach();
      },
    };
  }

  private wait(): WaitView | undefined {
    const { series, patience, seating } = this;
    const computer = seating.seat === 'host' && seating.computer;
    return series && patience && !computer ? waitOf(patience, series) : undefined;
  }

  private keepWaiting(): Result<void> {
    if (this.wait()?.secondsLeft === 0) this.patience &&= { ...this.patience, patient: true };
    this.changed();
    return succeed(undefined);
  }

  private tick(): void {
    this.ticker = this.parts.world.clock.setTimeout(() => {
      this.tick();
    }, TICK_MS);
    this.ledger.retry();
    this.dealFleet();
    this.changed();
  }

  /** Setup opens with a legal random fleet, so that Ready works at once. */
  private dealFleet(): void {
    const { series } = this;
    if (series && stateOf(series) === 'Setup' && !series.match.context.fleet) {
      this.move({ type: 'random' });
    }
  }

  private readonly changed = (): void => {
    const { channel } = this.ledger;
    if (channel) {
      if (!channel.trouble) this.dealFleet();
      this.ledger.catchUp();
      const { connected, closed } = this.linkState;
      const presence = channel.isStalled ? 'unheard' : connected ? 'here' : 'away';
      this.patience = observe(this.patience, channel.state, presence, this.now());

      const nobodyToRedial = this.seating.seat === 'guest' && channel.state.left.opponent;
      if (nobodyToRedial && this.isSettled && !connected && !closed)
        this.link.send({ type: 'close' });
    }
    this.subscribers.tell();
  };
}
