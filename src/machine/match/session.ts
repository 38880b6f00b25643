import { createActor } from 'xstate';
import { fail, succeed, failWith, type Result, type Failure } from '../../game/result';
import type { RulesName } from '../../game/rules';
import type { MatchRecord } from './record-saver';
import { MatchPersistence, type SeatDeps } from './persistence';
import { guestEndpoint, hostEndpoint, type RedialableEndpoint } from '../link/endpoints';
import type { FrameSink } from '../link/connection';
import { linkChart, stateOfLink, type Link, type LinkState } from '../link/chart';
import type { Dial, Listen } from '../protocol/frame';
import { describeLinkError, type LinkError } from '../protocol/link-error';
import { linkView, matchView } from './to-view';
import { actFor, explainRefusal, type Move } from './moves';
import { advanceTimer, timerView, type OpponentTimer } from './opponent-timer';
import type { SeatInfo } from '../protocol/handshake';
import { stateOf, type Series } from './series';
import { LatencyMeter } from './latency-meter';
import { Subscribers } from '../runtime/subscribers';
import type { LinkView, MatchView, OpponentTimerView } from '../api/view';

const TICK_MS = 1000;

export interface MatchSessionDeps extends SeatDeps {
  /** A host listens and a guest dials. */
  readonly network: { readonly listen?: Listen; readonly dial?: Dial };
}

/**
 * One seat in a series: a link, a channel and the match chart behind it. A person at a window, a
 * bot and the built-in computer each have one, and differ only in who calls `move`.
 */
export class MatchSession {
  private readonly ledger: MatchPersistence;
  private readonly link: Link;
  private readonly guestEnd: RedialableEndpoint | undefined;
  private readonly stopwatch: LatencyMeter;
  private readonly subscribers = new Subscribers();
  private timer: OpponentTimer | undefined;
  private ticker: unknown;

  readonly subscribe = this.subscribers.add;

  constructor(private readonly deps: MatchSessionDeps) {
    const { env, network, past } = deps;
    const { clock } = env;
    this.stopwatch = new LatencyMeter(clock);
    this.ledger = new MatchPersistence(deps, this.changed);
    const host = network.listen && hostEndpoint(network.listen, this.ledger.greeter());
    const guest = network.dial && guestEndpoint(network.dial, this.ledger.greeter());
    this.guestEnd = guest;
    const input = { clock, host, guest, sink: this.sink(), hasConnectedBefore: past !== undefined };
    this.link = createActor(linkChart, { input, clock });
    this.link.subscribe(this.changed);
    this.link.start();
    this.tick();
  }

  get seating(): SeatInfo {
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
  get storageError(): Failure | undefined {
    return this.ledger.storageError;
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
    return this.ledger.isFinished(this.linkState.error);
  }

  view(): MatchView | undefined {
    const { series } = this;
    if (!series) return undefined;
    return matchView(this.seating, series, this.linkView(series), this.wait());
  }

  move(move: Move): Result<void> {
    const { channel } = this.ledger;
    if (!channel) return fail('move.moot');
    if (move.type === 'keep-waiting') return this.keepWaiting();
    if (move.type === 'claim' && this.wait()?.secondsLeft !== 0) {
      return fail('move.early-claim');
    }

    const act = actFor(move, channel.state, this.deps.env);
    if (!act.ok) return act;
    const done = this.ledger.refuseIfUnsafe(act.value) ?? channel.act(act.value);
    if (!done.ok)
      return done.code === 'move.refused' ? explainRefusal(act.value, channel.state) : done;
    if (move.type === 'fire' && this.linkState.connected) this.stopwatch.start();
    return done;
  }

  /** A host may change the rules until a guest has been welcomed. */
  setRules(rules: RulesName): void {
    const { seating } = this;
    if (seating.seat === 'host' && this.ledger.editUnsavedSeatInfo({ ...seating, rules }))
      this.changed();
  }

  /** Its name too, for as long. */
  rename(name: string): void {
    if (this.ledger.editUnsavedSeatInfo({ ...this.seating, name })) this.changed();
  }

  /** Takes a host's new port or room. */
  updateHostAddress(seating: SeatInfo): Result<void> {
    const error = this.ledger.editUnsavedSeatInfo(seating)
      ? undefined
      : this.ledger.saveSeatInfo(seating);
    if (error) return failWith(describeLinkError(error));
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
  close(reason?: LinkError): void {
    this.subscribers.clear();
    this.deps.env.clock.clearTimeout(this.ticker);
    if (!this.linkState.closed) this.link.send({ type: 'close', error: reason });
  }

  private now(): number {
    return this.deps.env.clock.now();
  }

  private linkView(series: Series): LinkView {
    const { linkState, guestEnd } = this;
    const link = linkView(this.seating, series, linkState, this.stopwatch.latency);
    if (link.status !== 'reconnecting' || !guestEnd?.fallback?.()) return link;
    // An address that has never worked is a suspect, as on first contact.
    const { address } = guestEnd.route();
    const error = linkState.error && describeLinkError(linkState.error, address);
    return { ...link, address, error };
  }

  private sink(): FrameSink {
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

  private wait(): OpponentTimerView | undefined {
    const { series, timer, seating } = this;
    const computer = seating.seat === 'host' && seating.computer;
    return series && timer && !computer ? timerView(timer, series) : undefined;
  }

  private keepWaiting(): Result<void> {
    if (this.wait()?.secondsLeft === 0) this.timer &&= { ...this.timer, patient: true };
    this.changed();
    return succeed(undefined);
  }

  private tick(): void {
    this.ticker = this.deps.env.clock.setTimeout(() => {
      this.tick();
    }, TICK_MS);
    this.ledger.retry();
    this.placeRandomFleet();
    this.changed();
  }

  /** Setup opens with a legal random fleet, so that Ready works at once. */
  private placeRandomFleet(): void {
    const { series } = this;
    if (series && stateOf(series) === 'Setup' && !series.match.context.fleet) {
      this.move({ type: 'random' });
    }
  }

  private readonly changed = (): void => {
    const { channel } = this.ledger;
    if (channel) {
      if (!channel.storageError) this.placeRandomFleet();
      this.ledger.persistAfterStep();
      const { connected, closed } = this.linkState;
      const presence = channel.isWaitingForDisk ? 'unheard' : connected ? 'here' : 'away';
      this.timer = advanceTimer(this.timer, channel.state, presence, this.now());

      const nobodyToRedial = this.seating.seat === 'guest' && channel.state.left.opponent;
      if (nobodyToRedial && this.isSettled && !connected && !closed)
        this.link.send({ type: 'close' });
    }
    this.subscribers.notify();
  };
}
