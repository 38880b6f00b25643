import { fail, type Failure } from '../game/result';
import { Archive, type MatchRecord, type SaveRecord } from './archive';
import { Channel } from './channel';
import type { Journal } from './journal';
import type { Greeter } from './link-end';
import type { Problem } from './link/problem';
import type { Act } from './message';
import { restore, type Restored } from './saved';
import type { Seating } from './seating';
import { isDecided, seriesEngine, type Series } from './series';
import type { World } from './world';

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

  constructor(
    private readonly parts: SeatParts,
    private readonly changed: () => void,
  ) {
    const { journal, seating, past, saveRecord } = parts;
    this.seating = seating;
    this.storedSeating = journal.past.length > 0 ? seating : undefined;
    this.archive = new Archive(saveRecord);
    this.openChannel(parts);
    // A crash may have come between the entry that ended a match and its record.
    if (past) this.archive.note(seating, past.state.match.context, journal.past.at(-1)?.at ?? 0);
  }

  get record(): MatchRecord | undefined {
    return this.channel && this.archive.recordOf(this.channel.state.match.context);
  }

  get trouble(): Failure | undefined {
    return this.channel?.trouble ?? this.archive.trouble;
  }

  get isSettled(): boolean {
    if (!this.channel || !isDecided(this.channel.state) || this.archive.trouble) return false;
    return this.channel.unacknowledged.every(({ type }) => type === 'leave' || type === 'rematch');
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
    if (!this.channel || (type !== 'ready' && type !== 'fire' && type !== 'rematch'))
      return undefined;
    // The opponent may hold a move that this journal has lost. To commit a second time, from a
    // restored backup say, would make an honest player look like a cheat.
    const { past, journal } = this.parts;
    const doubtful = journal.torn || (past !== undefined && type === 'ready');
    return (doubtful && !this.channel.greeted) || this.channel.behind > 0
      ? fail('unsure', 'The saved game has to catch up with your opponent first.')
      : undefined;
  }

  /** If the match is over, stores what must outlast it. */
  noteEnding(): void {
    const position = this.channel?.state.match.context;
    if (!position?.outcome) return;
    this.archive.note(this.seating, position, this.parts.world.clock.now());
    this.channel?.storeAcknowledgements();
  }

  /** Tries again whatever the disk refused. */
  retry(): void {
    this.channel?.storeReceived();
    this.archive.flush();
  }

  private openChannel(restored: Restored | undefined): void {
    if (this.channel || !restored?.past) return;
    const { journal, world } = this.parts;
    const parts = { engine: seriesEngine, journal, clock: world.clock, changed: this.changed };
    this.channel = new Channel(parts, restored.past);
  }
}
