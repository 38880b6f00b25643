import type { Failure, Result } from '../../game/result';
import type { JournalEntry, Journal, Seating } from '../protocol/journal';
import type { FrameSink } from '../link/connection';
import type { Connection, Frame } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { IGNORED, MAX_SENT_AT_ONCE, type Act, type Message } from '../protocol/message';
import { KEPT_FOR_PEER, shortJournal, type Opening } from './checkpoint';
import type { Reducer, Replay, Step } from './replay';
import type { Clock } from '../runtime/environment';

/** How long an acknowledgement waits for a message to ride on. */
const ACKNOWLEDGE_WITHIN_MS = 20;
/** Messages held in memory while the disk refuses them. */
const MAX_UNSTORED = 64;

export interface ChannelDeps<State, Conditions> {
  readonly reducer: Reducer<State, Conditions>;
  readonly journal: Journal;
  readonly clock: Clock;
  readonly changed: () => void;
}

/**
 * Delivers each message exactly once and in order, across connections and crashes. Every step is
 * in the journal before it changes the state, is sent or is acknowledged.
 */
export class Channel<State, Conditions = unknown> implements FrameSink {
  state: State;
  received: number;
  /** Why the last write to the journal failed, until one succeeds. */
  storageError: Failure | undefined;
  /** Since the journal was opened, a greeting has shown that both sides' counts agree. */
  greeted = false;
  /** The time in the entry of the latest step since the journal was opened. */
  steppedAt = 0;
  connection: Connection | undefined;

  private readonly sent: Message[];
  /** How many messages came before the first in `sent`. */
  private forgotten: number;
  private opening: Opening | undefined;
  private acknowledged: number;
  private acknowledgedOnDisk: number;
  private unstored: Message[] = [];
  private acknowledgeTimer: unknown;
  private told = 0;

  constructor(
    private readonly deps: ChannelDeps<State, Conditions>,
    past: Replay<State>,
  ) {
    this.state = past.state;
    this.sent = [...past.sent];
    this.forgotten = past.forgotten;
    this.opening = past.opening;
    this.received = past.received;
    this.acknowledged = this.acknowledgedOnDisk = past.acknowledged;
  }

  /** How many messages this side has made. */
  get count(): number {
    return this.forgotten + this.sent.length;
  }

  get unacknowledged(): readonly Message[] {
    return this.sent.slice(this.acknowledged - this.forgotten);
  }

  get lastDelivered(): Message | undefined {
    return this.sent[this.acknowledged - this.forgotten - 1];
  }

  /** How many messages of ours they hold that we do not: a torn entry that had been sent. */
  get lostCount(): number {
    return Math.max(0, this.acknowledged - this.count);
  }

  /** A message of theirs waits for our disk. */
  get isWaitingForDisk(): boolean {
    return this.unstored.length > 0;
  }

  /** Gives nothing if the reducer refuses the act, and a failure if the disk does. */
  act(act: Act, conditions?: Conditions): Result<void> | undefined {
    const done = this.perform(act, conditions);
    if (done) this.deps.changed();
    return done;
  }

  /** Gives up the numbers of what was lost, so that no other message is sent under one of them. */
  skipLost(): Result<void> | undefined {
    return this.perform({ type: 'skip', count: this.lostCount });
  }

  attach(connection: Connection, theyReceived: number): LinkError | undefined {
    if (theyReceived < this.forgotten) return { code: 'out-of-step' };
    const error = this.takeAcknowledgement(theyReceived);
    if (error) return error;
    this.greeted = true;
    this.connection = connection;
    this.unstored = [];
    this.transmit(theyReceived);
    return undefined;
  }

  detach(): void {
    this.deps.clock.clearTimeout(this.acknowledgeTimer);
    this.acknowledge();
    this.connection = undefined;
  }

  take(frame: Frame): LinkError | undefined {
    if (frame.type !== 'envelope' && frame.type !== 'acknowledgement') return undefined;
    const error = this.takeAcknowledgement(frame.received);
    if (error) return error;

    if (frame.type === 'envelope') {
      const expected = this.received + this.unstored.length + 1;
      if (frame.number > expected) return { code: 'out-of-step' };
      if (this.unstored.length >= MAX_UNSTORED) {
        return { code: 'storage', failure: this.storageError };
      }
      if (frame.number === expected) this.unstored.push(frame.message);
    }
    this.storeReceived();
    this.deps.changed();
    return undefined;
  }

  /** Takes in what has arrived, as far as the disk allows. */
  storeReceived(): void {
    const { reducer, clock } = this.deps;
    for (let next = this.unstored[0]; next; next = this.unstored[0]) {
      if (!this.recoverLost(next)) return;
      const step = reducer.receive(this.state, next);
      const [message, sent] = step ? [next, step.sent] : [IGNORED, []];
      if (sent.length > 0 && this.lostCount > 0) {
        if (this.skipLost()?.ok) continue;
        return;
      }
      if (!this.store({ type: 'receive', at: clock.now(), message, sent }).ok) return;
      this.unstored.shift();
      this.received++;
      if (step) this.apply(step);
      if (sent.length === 0) this.acknowledgeSoon();
      // The next message may begin a new match, and this one's last position has to be recorded.
      if (this.unstored.length > 0) this.deps.changed();
    }
  }

  /** Greetings make this needless during play. At an ending, there may be no other greeting. */
  storeAcknowledgements(): void {
    const count = Math.min(this.acknowledged, this.count);
    if (count === this.acknowledgedOnDisk) return;
    if (this.store({ type: 'acknowledged', at: this.deps.clock.now(), count }).ok) {
      this.acknowledgedOnDisk = count;
    }
  }

  /** Has to be shown every entry that the journal takes, so that `compact` loses none of this match's. */
  keepForRewrite(entry: JournalEntry): void {
    this.opening?.entries.push(entry);
  }

  /**
   * Drops finished matches from the journal and from memory. Their records must have been saved. If
   * the disk refuses, the long journal serves as well until the next match.
   */
  compact(seating: Seating): void {
    const { opening, sent, forgotten, acknowledged } = this;
    const { journal } = this.deps;
    // A rewrite would erase the tear, which is the only sign that a message may have been lost.
    if (!opening || (journal.torn && !this.greeted) || this.lostCount > 0) return;
    this.opening = undefined;
    journal.replace(shortJournal(seating, opening, { sent, forgotten, acknowledged }));
    this.forgetDelivered(KEPT_FOR_PEER);
  }

  /** For a channel that may run for days. A peer that asks for these again is out of step. */
  forgetDelivered(butLast: number): void {
    this.forgotten += this.sent.splice(0, this.acknowledged - butLast - this.forgotten).length;
  }

  private perform(act: Act, conditions?: Conditions): Result<void> | undefined {
    const step = this.deps.reducer.act(this.state, act, conditions);
    if (!step) return undefined;
    if (step.sent.length > 0 && this.lostCount > 0 && act.type !== 'skip') {
      const skipped = this.skipLost();
      return skipped?.ok ? this.perform(act, conditions) : skipped;
    }
    return this.adopt(act, step);
  }

  /** Redoes a lost act from its reply, under the same number. False while the disk refuses it. */
  private recoverLost(reply: Message): boolean {
    const { reducer } = this.deps;
    const act = this.lostCount === 1 ? reducer.actAnsweredBy?.(reply) : undefined;
    const step = act && reducer.act(this.state, act);
    return !act || !step || this.adopt(act, step).ok;
  }

  private adopt(act: Act, step: Step<State>): Result<void> {
    const stored = this.store({ type: 'act', at: this.deps.clock.now(), act, sent: step.sent });
    if (stored.ok) this.apply(step);
    return stored;
  }

  private store(entry: JournalEntry): Result<void> {
    const stored = this.deps.journal.append(entry);
    this.storageError = stored.ok ? undefined : stored;
    if (stored.ok && 'sent' in entry) this.steppedAt = entry.at;
    return stored;
  }

  private apply(step: Step<State>): void {
    const from = this.count + this.lostCount;
    const carried = this.deps.reducer.carryOver?.(this.state, step.state);
    this.state = step.state;
    this.sent.push(...step.sent);
    const { steppedAt: at, count: sentCount, received } = this;
    if (carried) this.opening = { at, carried, sentCount, received, entries: [] };
    this.transmit(from);
  }

  private transmit(from: number): void {
    const { received } = this;
    for (const [offset, message] of this.sent.slice(from - this.forgotten).entries()) {
      this.connection?.send({ type: 'envelope', number: from + offset + 1, received, message });
      this.told = received;
    }
  }

  private takeAcknowledgement(count: number): LinkError | undefined {
    const { journal, reducer } = this.deps;
    const mayBeBehind = journal.torn && !this.greeted && reducer.actAnsweredBy !== undefined;
    const excused = mayBeBehind ? MAX_SENT_AT_ONCE : this.lostCount;
    if (count > this.count + excused) return { code: 'out-of-step' };
    this.acknowledged = Math.max(this.acknowledged, count);
    return undefined;
  }

  private acknowledgeSoon(): void {
    this.acknowledgeTimer ??= this.deps.clock.setTimeout(() => {
      this.acknowledge();
    }, ACKNOWLEDGE_WITHIN_MS);
  }

  private acknowledge(): void {
    this.acknowledgeTimer = undefined;
    if (this.told === this.received) return;
    this.told = this.received;
    this.connection?.send({ type: 'acknowledgement', received: this.received });
  }
}
