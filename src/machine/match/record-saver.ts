import type { Level } from '../../game/computer/levels';
import type { Failure, Result } from '../../game/result';
import type { Transcript } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import type { Journal } from '../protocol/journal';
import { hasBegun, type Position } from './context';
import { opponentName } from './to-view';
import { replay } from '../session/replay';
import { termsOf, type Seating } from '../protocol/handshake';
import { openSeries, seriesEngine } from './series';
import type { World } from '../runtime/environment';

/** A finished match, as one seat keeps it. */
export interface MatchRecord {
  readonly seat: Seat;
  readonly names: Readonly<Record<Seat, string>>;
  /** The opponent's level, if it was the built-in computer. */
  readonly computer?: Level;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly transcript: Transcript;
}

export type SaveRecord = (record: MatchRecord) => Result<unknown, 'storage'>;

interface ArchiveParts {
  readonly world: World;
  readonly journal: Journal;
  readonly saveRecord?: SaveRecord;
}

/**
 * Saves each match of a series as it ends, and again whenever a late message changes it. The journal
 * is told, so that resuming saves only what may be missing, and not what the player has deleted.
 */
export class Archive {
  trouble: Failure<'storage'> | undefined;

  private latest: MatchRecord | undefined;
  private readonly unsaved = new Map<number, MatchRecord>();

  constructor(private readonly parts: ArchiveParts) {}

  /** Takes up a journal that leaves its match in this position. */
  resume(seating: Seating, position: Position): void {
    const terms = termsOf(seating);
    if (!terms || !position.outcome) return;
    const { past } = this.parts.journal;
    const recorded = past.findLastIndex(({ type }) => type === 'recorded');
    replay(seriesEngine, openSeries(terms, seating.seat), past, ({ match }, entry) => {
      const changed = this.keep(seating, match.context, entry.at);
      if (changed && past.indexOf(entry) < recorded) this.unsaved.clear();
    });
    // Changes are noticed by identity, and that replay made a copy.
    if (this.latest?.transcript.number === position.transcript.number) {
      this.latest = { ...this.latest, transcript: position.transcript };
    }
    this.flush();
  }

  /** `at` is the time of the step that led to this position. */
  note(seating: Seating, position: Position, at: number): void {
    if (this.keep(seating, position, at)) this.flush();
  }

  /** Missing until the match in this position has ended. */
  recordOf({ transcript }: Position): MatchRecord | undefined {
    return transcript.number === this.latest?.transcript.number ? this.latest : undefined;
  }

  /** Tries again whatever the disk refused. */
  flush(): void {
    const { saveRecord, journal, world } = this.parts;
    this.trouble = undefined;
    if (this.unsaved.size === 0) return;
    for (const [number, record] of this.unsaved) {
      const saved = saveRecord?.(record);
      if (saved && !saved.ok) this.trouble = saved;
      else this.unsaved.delete(number);
    }
    // If the journal refuses this, the record is only saved once more.
    if (saveRecord && !this.trouble) journal.append({ type: 'recorded', at: world.clock.now() });
  }

  /** Says whether the position makes a new record, or changes one. */
  private keep(seating: Seating, position: Position, at: number): boolean {
    const { seat, transcript, outcome } = position;
    if (!outcome || !hasBegun(position) || transcript === this.latest?.transcript) return false;

    const [me, them] = [seating.name, opponentName(seating)];
    this.latest = {
      seat,
      names: seat === 'host' ? { host: me, guest: them } : { host: them, guest: me },
      computer: seating.seat === 'host' ? seating.computer?.level : undefined,
      endedAt: this.recordOf(position)?.endedAt ?? at,
      transcript,
    };
    this.unsaved.set(transcript.number, this.latest);
    return true;
  }
}
