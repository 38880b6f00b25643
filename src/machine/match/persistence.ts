import { fail, type Failure } from '../../game/result';
import { Archive, type MatchRecord, type SaveRecord } from './record-saver';
import { Channel } from '../session/channel';
import type { Journal } from '../protocol/journal';
import type { Greeter } from '../link/endpoints';
import { isFull, type Problem } from '../protocol/link-error';
import { LOST_MOVE, RISKY, isStuck } from './lost-messages';
import { hasBegun } from './context';
import type { Act, Message } from '../protocol/message';
import { isRaceInstead } from '../protocol/race-handshake';
import { restore, type Restored } from '../app/saved-games';
import type { Seating } from '../protocol/handshake';
import { hasParted, hasShots, isDecided, seriesEngine, stateOf, type Series } from './series';
import type { World } from '../runtime/environment';

/** Lines that may wait for a dropped link. All are sent at once when it is back. */
const MAX_UNDELIVERED_LINES = 100;
/** How long the answer to a lost shot is waited for. A link that is slower than this is dropped. */
const CATCH_UP_MS = 6000;

const UNSURE = fail('unsure', 'The saved game has to catch up with your opponent first.');

export interface SeatParts extends Restored {
  readonly world: World;
  readonly journal: Journal;
  readonly saveRecord?: SaveRecord;
}

/** All that one seat keeps on disk: who it has met, its channel, and the records of its matches. */
export class Ledger {
  seating: Seating;
  /** There is one from the moment that the two players have met. */
  channel: Channel<Series> | undefined;

  private readonly archive: Archive;
  private storedSeating: Seating | undefined;
  private behindSince: number | undefined;

  constructor(
    private readonly parts: SeatParts,
    private readonly changed: () => void,
  ) {
    const { journal, seating, past } = parts;
    this.seating = seating;
    this.storedSeating = journal.past.length > 0 ? seating : undefined;
    this.archive = new Archive(parts);
    this.openChannel(parts);
    if (past) this.archive.resume(seating, past.state.match.context);
  }

  get record(): MatchRecord | undefined {
    return this.channel && this.archive.recordOf(this.channel.state.match.context);
  }

  get trouble(): Failure | undefined {
    const stuck = this.channel && isStuck(this.channel.state);
    return this.channel?.trouble ?? this.archive.trouble ?? (stuck ? LOST_MOVE : undefined);
  }

  get isSettled(): boolean {
    if (!this.channel || this.archive.trouble) return false;
    // Their reveal may have answered an ending that was lost, and does not come twice.
    const { state } = this.channel;
    if (!isDecided(state) && !(state.loss && state.left.me)) return false;
    const optional: Message['type'][] = ['leave', 'rematch', 'chat'];
    return this.channel.unacknowledged.every(({ type }) => optional.includes(type));
  }

  /** Whether the journal can go, once the link has ended with this problem. */
  isFinished(problem: Problem | undefined): boolean {
    const series = this.channel?.state;
    if (problem?.code === 'sent-away' && !(series && hasShots(series))) return true;
    // A guest's journal begins with its first Hello, which may have been heard.
    if (!series) return this.seating.seat === 'host' || this.holdsNoSeat(problem);
    return hasParted(series) && (this.isSettled || !hasBegun(series.match.context));
  }

  /** Journals a seating, unless it is the one already there. */
  reseat(seating: Seating): Problem | undefined {
    if (seating === this.storedSeating) return undefined;
    const { journal, world } = this.parts;
    const stored = journal.append({ type: 'seat', at: world.clock.now(), seating });
    if (!stored.ok) return { code: 'storage', detail: stored.message };
    this.seating = this.storedSeating = seating;
    this.openChannel(restore(seating, []));
    return undefined;
  }

  /** Changes a seating that nobody has heard of yet, and says whether it was in time. */
  amend(seating: Seating): boolean {
    if (!this.storedSeating) this.seating = seating;
    return !this.storedSeating;
  }

  greeter<Own extends Seating>(): Greeter<Own> {
    return {
      seating: () => this.seating as Own,
      received: () => this.channel?.received ?? 0,
      reseat: (seating) => this.reseat(seating),
    };
  }

  /** Refuses an act that the chart would take, but that could do harm just now. */
  holdBack({ type }: Act): Failure | undefined {
    if (type === 'rematch' && this.archive.trouble) return this.archive.trouble;
    const { channel } = this;
    if (!channel) return undefined;
    if (RISKY.includes(type) && isStuck(channel.state)) return LOST_MOVE;
    if (type === 'say' && channel.unacknowledged.length >= MAX_UNDELIVERED_LINES) {
      return fail('backlog', 'Your earlier messages are still waiting for the link to come back.');
    }
    if (!channel.greeted) return this.isDoubtful(type, channel.state) ? UNSURE : undefined;
    return channel.behind > 0 && type !== 'resign' && type !== 'leave' ? UNSURE : undefined;
  }

  /** Stores what must outlast a match that is over, and that a line of chat has arrived. */
  catchUp(): void {
    const { channel } = this;
    if (!channel) return;
    const position = channel.state.match.context;
    if (position.outcome) this.archive.note(this.seating, position, channel.steppedAt);
    // A torn shot can be recovered from its answer. A delivered line of chat has none, so it must
    // not stay the journal's last entry.
    if (position.outcome || channel.lastDelivered?.type === 'chat') channel.storeAcknowledgements();
  }

  /** Tries again whatever the disk refused, and gives up on a move that has stayed lost. */
  retry(): void {
    this.channel?.storeReceived();
    this.archive.flush();
    this.giveUpOnLost();
  }

  /** Whether a guest who was never welcomed can be sure that no seat is being held for it. */
  private holdsNoSeat(problem: Problem | undefined): boolean {
    // A saved seat may belong to another of that host's games than the one that is full.
    if (isFull(problem)) return this.parts.journal.past.length === 0;
    return !!problem?.theirs || isRaceInstead(problem) || problem?.code === 'certificate';
  }

  /** Until a greeting, an act could take the number of a move that the opponent already holds. */
  private isDoubtful(type: Act['type'], series: Series): boolean {
    const { past, journal } = this.parts;
    const position = series.match.context;
    // The journal of a match that has not begun, or is settled, goes with whatever it had to send.
    if (type === 'leave' && (!hasBegun(position) || this.isSettled)) return false;
    // Any write would erase the tear. Without a fleet, the torn entry cannot have been a Ready.
    if (journal.torn) return type !== 'arrange' || position.fleet !== undefined;
    // To commit a second time, from a restored backup say, would make an honest player look like a
    // cheat. A line of chat could take the lost commitment's number, and so hide the loss.
    return past !== undefined && stateOf(series) === 'Setup' && ['ready', 'say'].includes(type);
  }

  private giveUpOnLost(): void {
    const { channel } = this;
    const now = this.parts.world.clock.now();
    this.behindSince =
      channel?.isAttached && channel.behind ? (this.behindSince ?? now) : undefined;
    if (!channel || channel.isStalled || this.behindSince === undefined) return;
    // Nothing that they send could bring back what was lost in Setup.
    if (stateOf(channel.state) === 'Setup' || now - this.behindSince >= CATCH_UP_MS)
      channel.skipLost();
  }

  private openChannel(restored: Restored | undefined): void {
    if (this.channel || !restored?.past) return;
    const { journal, world } = this.parts;
    const parts = { engine: seriesEngine, journal, clock: world.clock, changed: this.changed };
    this.channel = new Channel(parts, restored.past);
  }
}
