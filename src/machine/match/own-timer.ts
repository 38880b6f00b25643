import type { DeadlineView } from '../api/view';
import type { Connection } from '../protocol/frame';
import type { Journal, JournalEntry } from '../protocol/journal';
import type { Clock } from '../runtime/environment';
import type { Channel } from '../session/channel';
import { stateOf, type MatchSnapshot } from './chart';
import type { MatchConditions } from './conditions';
import { isPlacing, theirSide } from './context';
import {
  ALLOWED_MS,
  SHOWN_MS,
  charge,
  wholeSeconds,
  type Presence,
  type Standing,
  type TimeUsed,
} from './time-limits';

/** The clock is looked at every second, so after this long a gap the app was asleep or closed. */
const GAP_MS = 5000;
/** After a longer gap the match was put aside, and the opponent will hardly have kept counting. */
const PUT_ASIDE_MS = ALLOWED_MS.shot;
/** By then keep-alive has dropped a connection that died while the app slept. */
const PROVEN_ALIVE_MS = 30_000;

type MatchChannel = Channel<MatchSnapshot, MatchConditions>;

/** How things stood on waking. What that connection still holds may be older than their claim. */
interface Waking {
  readonly at: number;
  readonly connection: Connection | undefined;
  readonly sent: number;
}

function owedMove(match: MatchSnapshot): DeadlineView['reason'] | undefined {
  if (stateOf(match) === 'Attacking') return 'shot';
  return isPlacing(match.context) && theirSide(match.context).commitment ? 'ready' : undefined;
}

function standingIn(match: MatchSnapshot, presence: Presence): Standing {
  const { number, exchanges } = match.context.transcript;
  const progress = `${String(number)} ${String(exchanges.length)} ${String(isPlacing(match.context))}`;
  return { progress, presence, owes: owedMove(match) };
}

const isNote = (entry: JournalEntry) => entry.type === 'timer';

/**
 * This player's time as the opponent must be counting it. It warns the player of a limit, and knows
 * when this app was gone for so long that the opponent may have claimed the win and left.
 */
export class OwnTimer {
  /** How much longer the app can sleep or be closed before the opponent could claim. */
  private graceMs = ALLOWED_MS.away;
  /** The same, as a resumed game would read it. It is missing while a note is due. */
  private storedGraceMs: number | undefined = ALLOWED_MS.away;
  private storedAt: number;
  private lookedAt: number;
  private used: TimeUsed | undefined;
  private matchNumber: number | undefined;
  private waking: Waking | undefined;

  /** `resumed` is where the journal leaves the match. The app was closed from its last step or note. */
  constructor(
    private readonly clock: Clock,
    private readonly journal: Journal,
    resumed: MatchSnapshot | undefined,
  ) {
    const last = journal.past.findLast((entry) => 'sent' in entry || isNote(entry));
    this.lookedAt = this.storedAt = last?.at ?? clock.now();
    this.matchNumber = resumed?.context.transcript.number;
    if (!resumed) return;
    this.graceMs = this.storedGraceMs = journal.past.findLast(isNote)?.graceMs ?? this.graceMs;
    const waitedMs = last?.type === 'timer' ? last.waitedMs : 0;
    this.used = { ...standingIn(resumed, 'away'), waitedMs, awayMs: 0 };
  }

  get wasAbsent(): boolean {
    return this.graceMs === 0;
  }

  /** Brings the timer up to the present. */
  look(channel: MatchChannel): void {
    const now = this.clock.now();
    const elapsed = Math.max(0, now - this.lookedAt);
    this.lookedAt = now;
    if (this.used && elapsed >= GAP_MS) {
      this.waking = { at: now, connection: channel.connection, sent: channel.count };
      this.used = elapsed > PUT_ASIDE_MS ? undefined : { ...this.used, presence: 'away' };
      this.graceMs = Math.max(0, this.graceMs - elapsed);
      this.storedGraceMs = undefined;
    }

    // The journal drops the notes of a finished match, so one that still matters is due again.
    const { number } = channel.state.context.transcript;
    if (number !== this.matchNumber && this.storedGraceMs !== ALLOWED_MS.away) {
      this.storedGraceMs = undefined;
    }
    this.matchNumber = number;

    const isInTouch = this.isInTouch(channel, now);
    this.used = charge(this.used, standingIn(channel.state, isInTouch ? 'here' : 'away'), elapsed);
    if (!isInTouch) return;
    // Only a gap makes a player absent, however late they are already.
    const { owes, waitedMs, awayMs } = this.used;
    const toMove = owes ? ALLOWED_MS[owes] - waitedMs : Infinity;
    this.graceMs = Math.max(1, Math.min(ALLOWED_MS.away - awayMs, toMove));
  }

  /** Journals a gap, and its being made good, so that a restart changes neither. */
  noteChange(): void {
    if (this.storedGraceMs === undefined || this.graceMs > this.storedGraceMs) this.note();
  }

  /** Journals the time of closing, unless the last step tells it well enough. */
  noteClosing({ steppedAt }: MatchChannel): void {
    const untoldMs = this.lookedAt - Math.max(steppedAt, this.storedAt);
    if (Math.max(untoldMs, this.used?.waitedMs ?? 0) >= GAP_MS) this.note();
    else this.noteChange();
  }

  /** The last minute before the opponent can claim, while a move could still reach them. */
  deadline({ state }: MatchChannel): DeadlineView | undefined {
    const reason = owedMove(state);
    if (!reason || this.used?.presence !== 'here') return undefined;
    const left = ALLOWED_MS[reason] - this.used.waitedMs;
    return left > SHOWN_MS[reason] ? undefined : { reason, secondsLeft: wholeSeconds(left) };
  }

  /** After waking, the opponent is heard in a new greeting, or in acknowledging a new message. */
  private isInTouch({ connection, count, unacknowledged }: MatchChannel, now: number): boolean {
    const { waking } = this;
    if (!connection) return false;
    if (connection !== waking?.connection) return true;
    return count - unacknowledged.length > waking.sent || now - waking.at >= PROVEN_ALIVE_MS;
  }

  private note(): void {
    const { graceMs, lookedAt: at } = this;
    const waitedMs = this.used?.waitedMs ?? 0;
    if (!this.journal.append({ type: 'timer', at, graceMs, waitedMs }).ok) return;
    this.storedGraceMs = graceMs;
    this.storedAt = at;
  }
}
