import { fail, type Failure } from '../../game/result';
import type { MatchView, OpponentTimerView } from '../api/view';
import { coachedSeat, type SeatInfo } from '../protocol/handshake';
import { isFull, type LinkError } from '../protocol/link-error';
import type { Message } from '../protocol/message';
import { isRaceInstead } from '../protocol/race-handshake';
import type { ChannelOf, LiveGame, ModeSession } from '../session/game-mode';
import type { MatchSnapshot } from './chart';
import type { MatchConditions } from './conditions';
import { hasBegun, hasShots, isPlacing } from './context';
import { LatencyMeter } from './latency-meter';
import type { Move } from './moves';
import { advanceTimer, timerView, type OpponentTimer } from './opponent-timer';
import { OwnTimer } from './own-timer';
import { RecordSaver, type MatchRecord, type SaveRecord } from './record-saver';
import { isDecided, isStuck, someoneLeft } from './series';
import { linkView, matchView } from './to-view';

/** How long the answer to a lost shot is waited for. A link that is slower than this is dropped. */
const CATCH_UP_MS = 6000;
/** A match is settled even if these never arrive. */
const OPTIONAL: readonly Message['type'][] = ['leave', 'rematch', 'chat'];

export interface MatchTypes {
  seating: SeatInfo;
  state: MatchSnapshot;
  conditions: MatchConditions;
  move: Move;
  view: MatchView;
  options: { readonly saveRecord?: SaveRecord };
  live: LiveMatch;
}

type MatchChannel = ChannelOf<MatchTypes>;

/** What a running match has besides its chart: both players' timers, the latency and the records. */
export class LiveMatch implements LiveGame<MatchTypes> {
  private readonly records: RecordSaver;
  private readonly latency = new LatencyMeter();
  private readonly wasResumed: boolean;
  private readonly ownTimer: OwnTimer;
  /** Never stored, unlike the player's own, since the time that this app was closed is not their delay. */
  private timer: OpponentTimer | undefined;
  private behindSince: number | undefined;

  constructor(
    private readonly session: ModeSession<MatchTypes>,
    saveRecord?: SaveRecord,
  ) {
    const { env, journal, seating, channel } = session;
    this.records = new RecordSaver({ env, journal, saveRecord });
    this.ownTimer = new OwnTimer(env.clock, journal, channel?.state);
    this.wasResumed = channel !== undefined;
    if (channel) this.records.resume(seating, channel.state.context);
  }

  /** The current match, once it has ended with both fleets committed. */
  get record(): MatchRecord | undefined {
    const { channel } = this.session;
    return channel && this.records.recordOf(channel.state.context);
  }

  get storageError(): Failure | undefined {
    const series = this.session.channel?.state.context;
    return this.records.storageError ?? (series && isStuck(series) ? fail('move.lost') : undefined);
  }

  /** The match is over and recorded, and both fleets are known to both sides. */
  get isSettled(): boolean {
    const { channel } = this.session;
    if (!channel || this.records.storageError) return false;
    // Their reveal may have answered an ending that was lost, and does not come twice.
    const series = channel.state.context;
    if (!isDecided(series) && !(series.loss && series.left.me)) return false;
    return channel.unacknowledged.every(({ type }) => OPTIONAL.includes(type));
  }

  /** The match is over, but the two sides have yet to tell each other all of it. */
  get isUnsettled(): boolean {
    return this.session.channel?.state.context.outcome !== undefined && !this.isSettled;
  }

  get isLeaving(): boolean {
    const { channel } = this.session;
    if (!channel?.state.context.left.me) return false;
    return channel.unacknowledged.length > 0 || !this.isSettled;
  }

  get isFinished(): boolean {
    const { channel, seating, linkState } = this.session;
    const series = channel?.state.context;
    if (linkState.error?.code === 'sent-away' && !(series && hasShots(series))) return true;
    // A guest's journal begins with its first Hello, which may have been heard.
    if (!series) return seating.seat === 'host' || this.holdsNoSeat(linkState.error);
    return someoneLeft(series) && (this.isSettled || !hasBegun(series));
  }

  conditions(channel: MatchChannel): MatchConditions {
    const wait = this.wait(channel);
    return {
      expired: wait?.secondsLeft === 0 ? wait.reason : undefined,
      absent: this.ownTimer.wasAbsent,
      undelivered: channel.unacknowledged.length,
      recordError: this.records.storageError,
      settled: this.isSettled,
      doubt: this.doubt(channel),
    };
  }

  view(channel: MatchChannel): MatchView {
    const link = linkView(this.session, channel.state.context, this.latency.latestMs);
    const deadline = this.isTimed ? this.ownTimer.deadline(channel) : undefined;
    return matchView(this.session.seating, channel.state, link, {
      wait: this.wait(channel),
      deadline,
      endedMsAgo: this.record && this.session.env.clock.now() - this.record.endedAt,
    });
  }

  /** The player has turned down the claim that is on offer, for now. */
  keepWaiting(): void {
    if (this.session.channel && this.wait(this.session.channel)?.secondsLeft === 0) {
      this.timer &&= { ...this.timer, patient: true };
    }
    this.session.refresh();
  }

  /**
   * The coach is on. If there are shots to advise on, the journal is told, so that the record says
   * so whatever follows. It does nothing the second time, unless the first could not be written.
   */
  noteCoach(): void {
    const { seating, channel } = this.session;
    if (!channel || seating.seat !== 'host') return;
    const match = channel.state.context;
    const { number } = match.transcript;
    if (!hasBegun(match) || match.outcome || coachedSeat(seating, number)) return;
    if (this.mayHaveLostMove(channel)) return;
    const coachedMatches = [...(seating.coachedMatches ?? []), number];
    this.session.saveSeating({ ...seating, coachedMatches });
  }

  /** A step that reached the journal ahead of the note of a sleep would hide it from a restart. */
  beforeStep(channel: MatchChannel): void {
    this.keepOwnTime(channel);
  }

  follow(channel: MatchChannel): void {
    const { session } = this;
    if (!channel.storageError) this.placeRandomFleet(channel);
    const series = channel.state.context;
    if (series.outcome) this.records.note(session.seating, series, channel.steppedAt);
    // A torn shot can be recovered from its answer. A delivered line of chat has none, so it must
    // not stay the journal's last entry.
    if (series.outcome ?? channel.lastDelivered?.type === 'chat') channel.storeAcknowledgements();

    const { connected } = session.linkState;
    const presence = channel.isWaitingForDisk ? 'unheard' : connected ? 'here' : 'away';
    const now = session.env.clock.now();
    this.timer = advanceTimer(this.timer, channel.state, presence, now);
    this.keepOwnTime(channel);
    this.latency.follow(channel, now);

    const nobodyToRedial = session.seating.seat === 'guest' && series.left.opponent;
    if (nobodyToRedial && this.isSettled && !connected) session.hangUp();
  }

  tick(channel: MatchChannel): void {
    this.records.flush();
    this.giveUpOnLost(channel);
    this.placeRandomFleet(channel);
  }

  stop(): void {
    const { channel } = this.session;
    if (!channel || !this.mayNoteTime(channel)) return;
    this.ownTimer.look(channel);
    this.ownTimer.noteClosing(channel);
  }

  /** The computer waits for ever, and never keeps the player waiting. Two at one screen need no clock. */
  private get isTimed(): boolean {
    const { seating } = this.session;
    return seating.seat === 'guest' || !(seating.computer ?? seating.twoPlayers);
  }

  private wait({ state }: MatchChannel): OpponentTimerView | undefined {
    if (!this.timer || !this.isTimed) return undefined;
    return timerView(this.timer, state.context, this.ownTimer.wasAbsent);
  }

  private keepOwnTime(channel: MatchChannel): void {
    this.ownTimer.look(channel);
    if (this.mayNoteTime(channel)) this.ownTimer.noteChange();
  }

  private mayNoteTime(channel: MatchChannel): boolean {
    return this.isTimed && !channel.state.context.outcome && !this.mayHaveLostMove(channel);
  }

  /** Any write would erase a tear, which is the only sign that the journal may have lost a move. */
  private mayHaveLostMove(channel: MatchChannel): boolean {
    const doubt = this.doubt(channel);
    return doubt === 'torn' || doubt === 'behind';
  }

  private doubt({ greeted, lostCount }: MatchChannel): MatchConditions['doubt'] {
    if (greeted) return lostCount > 0 ? 'behind' : undefined;
    if (this.session.journal.torn) return 'torn';
    return this.wasResumed ? 'resumed' : undefined;
  }

  /** Setup opens with a legal random fleet, so that Ready works at once. */
  private placeRandomFleet({ state: { context } }: MatchChannel): void {
    if (isPlacing(context) && !context.fleet) this.session.move({ type: 'random' });
  }

  private giveUpOnLost(channel: MatchChannel): void {
    const now = this.session.env.clock.now();
    const isBehind = channel.connection !== undefined && channel.lostCount > 0;
    this.behindSince = isBehind ? (this.behindSince ?? now) : undefined;
    if (channel.isWaitingForDisk || this.behindSince === undefined) return;
    // Nothing that they send could bring back what was lost in Setup.
    const isHopeless = isPlacing(channel.state.context) || now - this.behindSince >= CATCH_UP_MS;
    if (isHopeless) channel.skipLost();
  }

  /** Whether a guest who was never welcomed can be sure that no seat is being held for it. */
  private holdsNoSeat(error: LinkError | undefined): boolean {
    // A saved seat may belong to another of that host's games than the one that is full.
    if (isFull(error)) return this.session.journal.past.length === 0;
    return !!error?.theirs || isRaceInstead(error) || error?.code === 'certificate';
  }
}
