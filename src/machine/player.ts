import { createActor } from 'xstate';
import { fail, succeed, type Failure, type Result } from '../game/result';
import { Archive, type MatchRecord, type SaveRecord } from './archive';
import { Channel } from './channel';
import type { Journal } from './journal';
import { guestEnd, hostEnd, type Greeter } from './link-end';
import type { Carried } from './link/actors';
import { linkChart, stateOfLink, type Link, type LinkState } from './link/chart';
import type { Dial, Frame, Listen } from './link/frame';
import { describeProblem, type Problem } from './link/problem';
import { hasBegun } from './match/position';
import { linkView, matchView } from './match-view';
import { actFor, explainRefusal, type Move } from './moves';
import { observe, waitOf, type Patience, type Presence } from './patience';
import { restore, type Restored } from './saved';
import type { Seating } from './seating';
import { hasParted, hasShots, isDecided, seriesEngine, stateOf, type Series } from './series';
import type { MatchView, WaitView } from './view';
import type { World } from './world';

const TICK_MS = 1000;

export interface SeatParts extends Restored {
  readonly world: World;
  readonly journal: Journal;
  readonly saveRecord?: SaveRecord;
}

export interface PlayerParts extends SeatParts {
  /** A host listens and a guest dials. */
  readonly network: { readonly listen?: Listen; readonly dial?: Dial };
}

/**
 * One seat in a series: a link, a channel and the match chart behind it. A person at a window, a
 * bot and the built-in computer each have one, and differ only in who calls `move`.
 */
export class Player {
  seating: Seating;

  private channel: Channel<Series> | undefined;
  private readonly link: Link;
  private readonly archive: Archive;
  private readonly listeners = new Set<() => void>();
  private storedSeating: Seating | undefined;
  private patience: Patience | undefined;
  private firedAt: number | undefined;
  private latency: number | undefined;
  private ticker: unknown;

  constructor(private readonly parts: PlayerParts) {
    const { world, journal, network, seating, past } = parts;
    this.seating = seating;
    this.storedSeating = journal.past.length > 0 ? seating : undefined;
    this.archive = new Archive(parts.saveRecord);
    this.openChannel(parts);
    if (past) this.archive.note(seating, past.state.match.context, journal.past.at(-1)?.at ?? 0);

    const { clock } = world;
    const host = network.listen && hostEnd(network.listen, this.greeter());
    const guest = network.dial && guestEnd(network.dial, this.greeter());
    const input = { clock, host, guest, carried: this.carried(), met: past !== undefined };
    this.link = createActor(linkChart, { input, clock });
    this.link.subscribe(this.changed);
    this.link.start();
    this.tick();
  }

  get series(): Series | undefined {
    return this.channel?.state;
  }

  /** The current match, once it has ended with both fleets committed. */
  get record(): MatchRecord | undefined {
    return this.series && this.archive.recordOf(this.series.match.context);
  }

  /** What the disk last refused, until it takes it. */
  get trouble(): string | undefined {
    return (this.channel?.trouble ?? this.archive.trouble)?.message;
  }

  get linkState(): LinkState {
    return stateOfLink(this.link);
  }

  /** The opponent has stored everything that this seat has said. */
  get isDelivered(): boolean {
    return !this.channel || this.channel.unacknowledged.length === 0;
  }

  /** The match is over, recorded, and both fleets are known to both sides. */
  get isSettled(): boolean {
    if (!this.channel || !isDecided(this.channel.state) || this.archive.trouble) return false;
    return this.channel.unacknowledged.every(({ type }) => type === 'leave' || type === 'rematch');
  }

  /** Nothing is left that resuming could add, so that the journal can go. */
  get isFinished(): boolean {
    const { series } = this;
    const { problem } = this.linkState;
    if (problem?.code === 'sent-away' && !(series && hasShots(series))) return true;
    if (!series) return this.parts.journal.past.length === 0 || problem?.theirs === true;
    return hasParted(series) && (this.isSettled || !hasBegun(series.match.context));
  }

  view(): MatchView | undefined {
    const { series } = this;
    if (!series) return undefined;
    const link = linkView(this.seating, series, this.linkState, this.latency);
    return matchView(this.seating, series, link, this.wait());
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  move(move: Move): Result<void> {
    const { channel } = this;
    if (!channel) return fail('moot', 'There is no match yet.');
    if (channel.isStalled) this.catchUp();

    if (move.type === 'keep-waiting') return this.keepWaiting();
    if (move.type === 'claim' && this.wait()?.secondsLeft !== 0) {
      return fail('early', 'Your opponent still has time.');
    }

    const held = this.holdBack(move, channel);
    if (held) return held;

    const act = actFor(move, channel.state, this.parts.world);
    if (!act.ok) return act;
    const done = channel.act(act.value);
    if (!done.ok) return done.code === 'refused' ? explainRefusal(act.value, channel.state) : done;
    if (move.type === 'fire' && this.linkState.connected) this.firedAt = this.now();
    return done;
  }

  /** Journals a new port or address, and dials it at once if the link is down. */
  relocate(seating: Seating): Result<void> {
    const problem = this.reseat(seating);
    if (problem) return fail('storage', describeProblem(problem));
    if (!this.linkState.closed) this.link.send({ type: 'redial' });
    return succeed(undefined);
  }

  /** Hangs up and stops. The journal is left as it is. */
  close(reason?: Problem): void {
    this.listeners.clear();
    this.parts.world.clock.clearTimeout(this.ticker);
    if (!this.linkState.closed) this.link.send({ type: 'close', problem: reason });
  }

  private now(): number {
    return this.parts.world.clock.now();
  }

  private openChannel(restored: Restored | undefined): void {
    if (this.channel || !restored?.past) return;
    const { journal, world } = this.parts;
    const parts = { engine: seriesEngine, journal, clock: world.clock, changed: this.changed };
    this.channel = new Channel(parts, restored.past);
  }

  private reseat(seating: Seating): Problem | undefined {
    if (seating === this.storedSeating) return undefined;
    const stored = this.parts.journal.append({ type: 'seat', at: this.now(), seating });
    if (!stored.ok) return { code: 'storage', detail: stored.message };
    this.seating = this.storedSeating = seating;
    this.openChannel(restore(seating, []));
    return undefined;
  }

  private greeter<Own extends Seating>(): Greeter<Own> {
    return {
      seating: () => this.seating as Own,
      received: () => this.channel?.received ?? 0,
      reseat: (seating) => this.reseat(seating),
    };
  }

  private carried(): Carried {
    return {
      attach: (connection, theyReceived) => this.channel?.attach(connection, theyReceived),
      take: (frame) => {
        this.noticeAnswer(frame);
        return this.channel?.take(frame);
      },
      detach: () => {
        this.firedAt = undefined;
        this.channel?.detach();
      },
    };
  }

  private noticeAnswer(frame: Frame): void {
    if (frame.type !== 'envelope' || frame.message.type !== 'answer') return;
    if (this.firedAt !== undefined) this.latency = this.now() - this.firedAt;
    this.firedAt = undefined;
    // The torn entry was this very shot, and its answer tells us where we aimed.
    if (this.channel?.behind === 1)
      this.channel.act({ type: 'fire', cell: frame.message.answer.cell });
  }

  private wait(): WaitView | undefined {
    const { series, patience, seating } = this;
    const computer = seating.seat === 'host' && seating.computer;
    return series && patience && !computer ? waitOf(patience, series) : undefined;
  }

  /** Moves that the chart would take, but that could do harm just now. */
  private holdBack({ type }: Move, channel: Channel<Series>): Failure | undefined {
    if (type === 'rematch' && this.archive.trouble) return this.archive.trouble;
    if (type !== 'ready' && type !== 'fire' && type !== 'rematch') return undefined;
    // The opponent may hold a move that this journal has lost. To commit a second time, from a
    // restored backup say, would make an honest player look like a cheat.
    const { past, journal } = this.parts;
    const doubtful = journal.torn || (past !== undefined && type === 'ready');
    return (doubtful && !channel.greeted) || channel.behind > 0
      ? fail('unsure', 'The saved game has to catch up with your opponent first.')
      : undefined;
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
    this.catchUp();
  }

  /** Tries again whatever the disk refused. */
  private catchUp(): void {
    this.channel?.storeReceived();
    this.archive.flush();
    if (this.needsFleet()) this.move({ type: 'random' });
    this.changed();
  }

  private presence(channel: Channel<Series>): Presence {
    if (channel.isStalled) return 'unheard';
    return this.linkState.connected ? 'here' : 'away';
  }

  private needsFleet(): boolean {
    const { series } = this;
    return series !== undefined && stateOf(series) === 'Setup' && !series.match.context.fleet;
  }

  private readonly changed = (): void => {
    const { channel } = this;
    if (channel) {
      if (this.needsFleet() && !channel.trouble) this.move({ type: 'random' });
      const position = channel.state.match.context;
      this.archive.note(this.seating, position, this.now());
      if (position.outcome) channel.storeAcknowledgements();
      this.patience = observe(this.patience, channel.state, this.presence(channel), this.now());
    }
    // Nobody is left to redial.
    const { connected, closed } = this.linkState;
    const deserted = this.seating.seat === 'guest' && this.series?.left.opponent && this.isSettled;
    if (deserted && !connected && !closed) this.link.send({ type: 'close' });
    for (const listener of this.listeners) listener();
  };
}
