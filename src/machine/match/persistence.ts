import { fail, type Failure } from '../../game/result';
import { RecordSaver, type MatchRecord, type SaveRecord } from './record-saver';
import { Channel } from '../session/channel';
import type { Journal, JournalEntry } from '../protocol/journal';
import type { HandshakeStore } from '../link/endpoints';
import { isFull, type LinkError } from '../protocol/link-error';
import { LOST_MOVE, UNSAFE_AFTER_LOSS } from './lost-messages';
import { hasBegun } from './context';
import type { Act, Message } from '../protocol/message';
import { isRaceInstead } from '../protocol/race-handshake';
import { replay, type Replay } from '../session/replay';
import { termsOf, type SeatInfo } from '../protocol/handshake';
import {
  someoneLeft,
  hasShots,
  initialSeries,
  isDecided,
  isStuck,
  seriesReducer,
  stateOf,
  type Series,
} from './series';
import type { Environment } from '../runtime/environment';

/** Lines that may wait for a dropped link. All are sent at once when it is back. */
const MAX_UNDELIVERED_LINES = 100;
/** How long the answer to a lost shot is waited for. A link that is slower than this is dropped. */
const CATCH_UP_MS = 6000;

const UNSURE = fail('move.catching-up');

/** A seat as its journal leaves it. It has no series until the two players have met. */
export interface Restored {
  readonly seating: SeatInfo;
  readonly past?: Replay<Series>;
}

/** Nothing, if the entries do not tell of a game that could have been played. */
export function restore(seating: SeatInfo, entries: readonly JournalEntry[]): Restored | undefined {
  const terms = termsOf(seating);
  if (!terms) return { seating };
  const past = replay(seriesReducer, initialSeries(terms, seating.seat), entries);
  return past && { seating, past };
}

export interface SeatDeps extends Restored {
  readonly env: Environment;
  readonly journal: Journal;
  readonly saveRecord?: SaveRecord;
}

/** All that one seat keeps on disk: who it has met, its channel, and the records of its matches. */
export class MatchPersistence {
  seating: SeatInfo;
  /** There is one from the moment that the two players have met. */
  channel: Channel<Series> | undefined;

  private readonly recordSaver: RecordSaver;
  private storedSeating: SeatInfo | undefined;
  private behindSince: number | undefined;

  constructor(
    private readonly deps: SeatDeps,
    private readonly changed: () => void,
  ) {
    const { journal, seating, past } = deps;
    this.seating = seating;
    this.storedSeating = journal.past.length > 0 ? seating : undefined;
    this.recordSaver = new RecordSaver(deps);
    this.openChannel(deps);
    if (past) this.recordSaver.resume(seating, past.state.match.context);
  }

  get record(): MatchRecord | undefined {
    return this.channel && this.recordSaver.recordOf(this.channel.state.match.context);
  }

  get storageError(): Failure | undefined {
    const stuck = this.channel && isStuck(this.channel.state);
    return (
      this.channel?.storageError ?? this.recordSaver.storageError ?? (stuck ? LOST_MOVE : undefined)
    );
  }

  get isSettled(): boolean {
    if (!this.channel || this.recordSaver.storageError) return false;
    // Their reveal may have answered an ending that was lost, and does not come twice.
    const { state } = this.channel;
    if (!isDecided(state) && !(state.loss && state.left.me)) return false;
    const optional: Message['type'][] = ['leave', 'rematch', 'chat'];
    return this.channel.unacknowledged.every(({ type }) => optional.includes(type));
  }

  /** Whether the journal can go, once the link has ended with this problem. */
  isFinished(error: LinkError | undefined): boolean {
    const series = this.channel?.state;
    if (error?.code === 'sent-away' && !(series && hasShots(series))) return true;
    // A guest's journal begins with its first Hello, which may have been heard.
    if (!series) return this.seating.seat === 'host' || this.holdsNoSeat(error);
    return someoneLeft(series) && (this.isSettled || !hasBegun(series.match.context));
  }

  /** Journals a seating, unless it is the one already there. */
  saveSeatInfo(seating: SeatInfo): LinkError | undefined {
    if (seating === this.storedSeating) return undefined;
    const { journal, env } = this.deps;
    const stored = journal.append({ type: 'seat', at: env.clock.now(), seating });
    if (!stored.ok) return { code: 'storage', failure: stored };
    this.seating = this.storedSeating = seating;
    this.openChannel(restore(seating, []));
    return undefined;
  }

  /** Changes a seating that nobody has heard of yet, and says whether it was in time. */
  editUnsavedSeatInfo(seating: SeatInfo): boolean {
    if (!this.storedSeating) this.seating = seating;
    return !this.storedSeating;
  }

  greeter<Own extends SeatInfo>(): HandshakeStore<Own> {
    return {
      seating: () => this.seating as Own,
      received: () => this.channel?.received ?? 0,
      reseat: (seating) => this.saveSeatInfo(seating),
    };
  }

  /** Refuses an act that the chart would take, but that could do harm just now. */
  refuseIfUnsafe({ type }: Act): Failure | undefined {
    if (type === 'rematch' && this.recordSaver.storageError) return this.recordSaver.storageError;
    const { channel } = this;
    if (!channel) return undefined;
    if (UNSAFE_AFTER_LOSS.includes(type) && isStuck(channel.state)) return LOST_MOVE;
    if (type === 'say' && channel.unacknowledged.length >= MAX_UNDELIVERED_LINES) {
      return fail('chat.backlog');
    }
    if (!channel.greeted) return this.mayReuseLostNumber(type, channel.state) ? UNSURE : undefined;
    return channel.lostCount > 0 && type !== 'resign' && type !== 'leave' ? UNSURE : undefined;
  }

  /** Stores what must outlast a match that is over, and that a line of chat has arrived. */
  persistAfterStep(): void {
    const { channel } = this;
    if (!channel) return;
    const context = channel.state.match.context;
    if (context.outcome) this.recordSaver.note(this.seating, context, channel.steppedAt);
    // A torn shot can be recovered from its answer. A delivered line of chat has none, so it must
    // not stay the journal's last entry.
    if (context.outcome || channel.lastDelivered?.type === 'chat') channel.storeAcknowledgements();
  }

  /** Tries again whatever the disk refused, and gives up on a move that has stayed lost. */
  retry(): void {
    this.channel?.storeReceived();
    this.recordSaver.flush();
    this.giveUpOnLost();
  }

  /** Whether a guest who was never welcomed can be sure that no seat is being held for it. */
  private holdsNoSeat(error: LinkError | undefined): boolean {
    // A saved seat may belong to another of that host's games than the one that is full.
    if (isFull(error)) return this.deps.journal.past.length === 0;
    return !!error?.theirs || isRaceInstead(error) || error?.code === 'certificate';
  }

  /** Until a greeting, an act could take the number of a move that the opponent already holds. */
  private mayReuseLostNumber(type: Act['type'], series: Series): boolean {
    const { past, journal } = this.deps;
    const context = series.match.context;
    // The journal of a match that has not begun, or is settled, goes with whatever it had to send.
    if (type === 'leave' && (!hasBegun(context) || this.isSettled)) return false;
    // Any write would erase the tear. Without a fleet, the torn entry cannot have been a Ready.
    if (journal.torn) return type !== 'arrange' || context.fleet !== undefined;
    // To commit a second time, from a restored backup say, would make an honest player look like a
    // cheat. A line of chat could take the lost commitment's number, and so hide the loss.
    return past !== undefined && stateOf(series) === 'Setup' && ['ready', 'say'].includes(type);
  }

  private giveUpOnLost(): void {
    const { channel } = this;
    const now = this.deps.env.clock.now();
    this.behindSince =
      channel?.isAttached && channel.lostCount ? (this.behindSince ?? now) : undefined;
    if (!channel || channel.isWaitingForDisk || this.behindSince === undefined) return;
    // Nothing that they send could bring back what was lost in Setup.
    if (stateOf(channel.state) === 'Setup' || now - this.behindSince >= CATCH_UP_MS)
      channel.skipLost();
  }

  private openChannel(restored: Restored | undefined): void {
    if (this.channel || !restored?.past) return;
    const { journal, env } = this.deps;
    const deps = { reducer: seriesReducer, journal, clock: env.clock, changed: this.changed };
    this.channel = new Channel(deps, restored.past);
  }
}
