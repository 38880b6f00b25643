import type { Level } from '../game/computer/levels';
import type { Failure, Result } from '../game/result';
import type { Transcript } from '../game/transcript';
import type { Seat } from '../game/turn';
import { hasBegun, type Position } from './match/position';
import { opponentName } from './match/view';
import type { Seating } from './seating';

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

/** Saves each match of a series as it ends, and again whenever a late message changes it. */
export class Archive {
  trouble: Failure<'storage'> | undefined;

  private latest: MatchRecord | undefined;
  private readonly unsaved = new Map<number, MatchRecord>();

  constructor(private readonly save: SaveRecord | undefined) {}

  note(seating: Seating, position: Position, at: number): void {
    const { seat, transcript, outcome } = position;
    if (!outcome || !hasBegun(position) || transcript === this.latest?.transcript) return;

    const [me, them] = [seating.name, opponentName(seating)];
    this.latest = {
      seat,
      names: seat === 'host' ? { host: me, guest: them } : { host: them, guest: me },
      computer: seating.seat === 'host' ? seating.computer?.level : undefined,
      endedAt: this.latest?.transcript.number === transcript.number ? this.latest.endedAt : at,
      transcript,
    };
    this.unsaved.set(transcript.number, this.latest);
    this.flush();
  }

  /** Missing until the match in this position has ended. */
  recordOf({ transcript }: Position): MatchRecord | undefined {
    return transcript.number === this.latest?.transcript.number ? this.latest : undefined;
  }

  /** Tries again whatever the disk refused. */
  flush(): void {
    this.trouble = undefined;
    for (const [number, record] of this.unsaved) {
      const saved = this.save?.(record);
      if (saved && !saved.ok) this.trouble = saved;
      else this.unsaved.delete(number);
    }
  }
}
