import { createActor } from 'xstate';
import { fail, type Result, type Failure } from '../../game/result';
import { Channel } from '../session/channel';
import type { Journal } from '../protocol/journal';
import type { GuestEndpoint } from '../link/actors';
import type { FrameSink } from '../link/connection';
import { linkChart, stateOfLink, type Link, type LinkState } from '../link/chart';
import type { Dial } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { RaceView } from '../api/race-view';
import type { Replay } from '../session/replay';
import { routeOf } from '../protocol/handshake';
import { Subscribers } from '../runtime/subscribers';
import type { Clock } from '../runtime/environment';
import type { RaceSnapshot } from './chart';
import { raceReducer, replayRace } from './reducer';
import { explainRefusal, messageFor, refusalOnceEnded, type RaceMove } from './moves';
import { RaceTimers } from './timers';
import { acceptRaceWelcome, racerHello, type RacerInfo } from '../protocol/race-handshake';
import { raceView } from './to-view';
import { RefereeLiveness } from './referee-liveness';

/** Lines that may wait for a dropped link: as many as the referee passes on at once. */
const MAX_UNDELIVERED = 10;
const RETRY_MS = 1000;
/** A referee sends its first roster straight after the greeting. */
const ROSTER_WITHIN_MS = 5000;

export interface RaceSessionDeps {
  readonly clock: Clock;
  readonly journal: Journal;
  readonly dial: Dial;
  readonly seating: RacerInfo;
  readonly past?: Replay<RaceSnapshot>;
  readonly referee: RaceView['referee'];
}

/** One seat in a race: a link to the referee, a channel, and the race chart behind them. */
export class RaceSession {
  seating: RacerInfo;
  private channel: Channel<RaceSnapshot> | undefined;
  private readonly link: Link;
  private readonly pace: RaceTimers;
  private readonly vigil: RefereeLiveness;
  private readonly subscribers = new Subscribers();
  private retry: unknown;
  private rosterDue: unknown;

  readonly subscribe = this.subscribers.add;

  constructor(private readonly deps: RaceSessionDeps) {
    const { clock, seating, past } = deps;
    this.seating = seating;
    this.pace = new RaceTimers(clock, this.changed);
    this.vigil = new RefereeLiveness(clock);
    if (past) this.openChannel(past);
    const input = { clock, guest: this.linkEnd(), sink: this.sink(), hasConnectedBefore: !!past };
    this.link = createActor(linkChart, { input, clock });
    this.link.subscribe(this.changed);
    this.link.start();
  }

  get linkState(): LinkState {
    return stateOfLink(this.link);
  }

  /** What the disk last refused, until it takes it. */
  get storageError(): Failure | undefined {
    return this.channel?.storageError;
  }

  get isDelivered(): boolean {
    return !this.channel?.unacknowledged.length;
  }

  /** There is no seat left to come back to. */
  get isFinished(): boolean {
    return !this.channel || !!this.channel.state.context.endedBy || this.linkState.closed;
  }

  view(): RaceView | undefined {
    const { channel, seating, linkState: link, pace, deps } = this;
    const now = { ...pace.now(), link, address: seating.address, referee: deps.referee };
    return channel && raceView(channel.state, now);
  }

  move(move: RaceMove): Result<void> {
    const { channel } = this;
    if (!channel) return fail('move.moot');
    if (move.type !== 'leave' && this.linkState.closed) return refusalOnceEnded(move);
    if (move.type === 'fire' && this.pace.now().reloading) return fail('move.moot');
    if (move.type === 'say' && channel.unacknowledged.length >= MAX_UNDELIVERED) {
      return fail('chat.backlog');
    }
    const race = messageFor(move, channel.state.context);
    if (!race.ok) return race;
    const done = channel.act({ type: 'race', race: race.value });
    return done.ok || done.code !== 'move.refused' ? done : explainRefusal(move, channel.state);
  }

  /** Hangs up and stops. The journal is left as it is. */
  close(): void {
    this.subscribers.clear();
    if (!this.linkState.closed) this.link.send({ type: 'close' });
    this.pace.stop();
    for (const timer of [this.retry, this.rosterDue]) this.deps.clock.clearTimeout(timer);
  }

  private openChannel(past: Replay<RaceSnapshot>): void {
    const { clock, journal } = this.deps;
    // Nothing tells a racer what a lost entry was, so a journal that is behind gets no allowance.
    const whole = { past: journal.past, torn: false, append: journal.append.bind(journal) };
    const deps = { reducer: raceReducer, journal: whole, clock, changed: this.changed };
    this.channel = new Channel(deps, past);
    this.rosterDue = clock.setTimeout(this.requireRoster, ROSTER_WITHIN_MS);
  }

  /** Without one there is nothing to show, and so no screen on which to wait. */
  private readonly requireRoster = (): void => {
    const { storageError: failure, linkState } = this;
    if (this.view() || linkState.closed) return;
    const error: LinkError = failure
      ? { code: 'storage', failure }
      : (linkState.error ?? { code: 'no-roster' });
    this.move({ type: 'leave' });
    this.link.send({ type: 'close', error });
  };

  private reseat(seating: RacerInfo): LinkError | undefined {
    const { clock, journal } = this.deps;
    const stored = journal.append({ type: 'seat', at: clock.now(), seating });
    if (!stored.ok) return { code: 'storage', failure: stored };
    this.seating = seating;
    const past = seating.race === undefined ? undefined : replayRace(seating.race, []);
    if (past) this.openChannel(past);
    return undefined;
  }

  private linkEnd(): GuestEndpoint {
    return {
      dial: this.deps.dial,
      route: () => routeOf(this.seating),
      greet: (fingerprint) =>
        (this.channel ? undefined : this.reseat({ ...this.seating, fingerprint })) ??
        racerHello(this.seating, this.channel?.received ?? 0),
      meet: (welcome) => {
        const seating = acceptRaceWelcome(this.seating, welcome);
        if ('code' in seating) return seating;
        return seating === this.seating ? undefined : this.reseat(seating);
      },
    };
  }

  private sink(): FrameSink {
    return {
      attach: (connection, theyReceived) => this.channel?.attach(connection, theyReceived),
      take: (frame) => this.channel?.take(frame),
      detach: () => this.channel?.detach(),
    };
  }

  private readonly changed = (): void => {
    const { channel, linkState, deps } = this;
    if (channel) {
      this.pace.follow(channel.state);
      this.vigil.follow(linkState.error);
      const gone = channel.state.context.endedBy === 'referee' || this.vigil.isRefereeGone;
      if (gone && !linkState.closed) this.link.send({ type: 'close' });
      deps.clock.clearTimeout(this.retry);
      if (channel.isWaitingForDisk) {
        this.retry = deps.clock.setTimeout(() => {
          channel.storeReceived();
          this.changed();
        }, RETRY_MS);
      }
    }
    this.subscribers.notify();
  };
}
