import type { Level } from '../../game/computer/levels';
import type { Failure, Result } from '../../game/result';
import type { Transcript } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import type { Journal, JournalEntry } from '../protocol/journal';
import { hasBegun, type MatchContext } from './context';
import { opponentName } from './to-view';
import { replay } from '../session/replay';
import { UnsavedRecords } from '../session/unsaved-records';
import { coachedSeat, termsOf, twoPlayersOf, type SeatInfo } from '../protocol/handshake';
import { openingMatch } from './chart';
import { matchReducer } from './reducer';
import type { Environment } from '../runtime/environment';

/** A finished match, as one seat keeps it. */
export interface MatchRecord {
  readonly kind: 'match';
  readonly seat: Seat;
  readonly names: Readonly<Record<Seat, string>>;
  /** The opponent's level, if it was the built-in computer. */
  readonly computer?: Level;
  /** Both played at this computer. */
  readonly twoPlayers?: true;
  /** The seat that had the coach, for any part of the battle. */
  readonly coached?: Seat;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly transcript: Transcript;
}

export type SaveRecord = (record: MatchRecord) => Result<unknown>;

interface RecordSaverDeps {
  readonly env: Environment;
  readonly journal: Journal;
  readonly saveRecord?: SaveRecord;
}

/** Whether a match that has been left behind may lack its record. Its last change is a reveal. */
export function mayLackRecord(entries: readonly JournalEntry[]): boolean {
  return entries
    .slice(entries.findLastIndex(({ type }) => type === 'recorded') + 1)
    .flatMap((entry) => [
      ...('message' in entry ? [entry.message] : []),
      ...('sent' in entry ? entry.sent : []),
    ])
    .some(({ type }) => type === 'reveal');
}

/**
 * Saves each match of a series as it ends, and again whenever a late message changes it. The journal
 * is told, so that resuming saves only what may be missing, and not what the player has deleted.
 */
export class RecordSaver {
  private latest: MatchRecord | undefined;
  private readonly unsaved: UnsavedRecords<MatchRecord>;

  constructor(private readonly deps: RecordSaverDeps) {
    this.unsaved = new UnsavedRecords(deps.saveRecord);
  }

  get storageError(): Failure | undefined {
    return this.unsaved.storageError;
  }

  /** Takes up a journal that leaves its match in this position. */
  resume(seating: SeatInfo, context: MatchContext): void {
    const terms = termsOf(seating);
    const { past } = this.deps.journal;
    const mayOweRecord = this.deps.saveRecord !== undefined && mayLackRecord(past);
    if (!terms || !(context.outcome ?? mayOweRecord)) return;
    const recorded = past.findLastIndex(({ type }) => type === 'recorded');
    replay(matchReducer, openingMatch(terms, seating.seat), past, (match, entry) => {
      const changed = this.keep(seating, match.context, entry.at);
      if (changed && past.indexOf(entry) < recorded) this.unsaved.clear();
    });
    // Changes are noticed by identity, and that replay made a copy.
    if (this.latest?.transcript.number === context.transcript.number) {
      this.latest = { ...this.latest, transcript: context.transcript };
    }
    this.flush();
  }

  /** `at` is the time of the step that led to this position. */
  note(seating: SeatInfo, context: MatchContext, at: number): void {
    if (this.keep(seating, context, at)) this.flush();
  }

  /** Missing until the match in this position has ended. */
  recordOf({ transcript }: MatchContext): MatchRecord | undefined {
    return transcript.number === this.latest?.transcript.number ? this.latest : undefined;
  }

  /** Tries again whatever the disk refused. */
  flush(): void {
    const { journal, env } = this.deps;
    // If the journal refuses this, the record is only saved once more.
    if (this.unsaved.flush()) journal.append({ type: 'recorded', at: env.clock.now() });
  }

  /** Says whether the position makes a new record, or changes one. */
  private keep(seating: SeatInfo, context: MatchContext, at: number): boolean {
    const { seat, transcript, outcome } = context;
    if (!outcome || !hasBegun(context) || transcript === this.latest?.transcript) return false;

    const [me, them] = [seating.name, opponentName(seating)];
    this.latest = {
      kind: 'match',
      seat,
      names: seat === 'host' ? { host: me, guest: them } : { host: them, guest: me },
      computer: seating.seat === 'host' ? seating.computer?.level : undefined,
      ...(twoPlayersOf(seating) && { twoPlayers: true }),
      coached: coachedSeat(seating, transcript.number),
      endedAt: this.recordOf(context)?.endedAt ?? at,
      transcript,
    };
    this.unsaved.add(transcript.number, this.latest);
    return true;
  }
}
