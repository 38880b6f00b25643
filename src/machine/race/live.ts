import type { Failure } from '../../game/result';
import type { RaceView } from '../api/race-view';
import type { LinkError } from '../protocol/link-error';
import type { RacerInfo } from '../protocol/race-handshake';
import type { ChannelOf, LiveGame, ModeSession } from '../session/game-mode';
import type { RaceConditions, RaceSnapshot } from './chart';
import type { RaceMove } from './moves';
import { RefereeLiveness } from './referee-liveness';
import { RoundSaver, type RoundRecord, type SaveRound } from './round-saver';
import { Stopwatch } from './stopwatch';
import { RaceTimers } from './timers';
import { raceView } from './to-view';

/** A referee sends its first roster straight after the greeting. */
const ROSTER_WITHIN_MS = 5000;

export interface RaceTypes {
  seating: RacerInfo;
  state: RaceSnapshot;
  conditions: RaceConditions;
  move: RaceMove;
  view: RaceView;
  options: Pick<RaceView, 'referee'> & { readonly saveRecord?: SaveRound };
  live: LiveRace;
}

type RaceChannel = ChannelOf<RaceTypes>;

/** What a running race has besides its chart: its timers, its records and a watch on the referee. */
export class LiveRace implements LiveGame<RaceTypes> {
  private readonly timers: RaceTimers;
  private readonly liveness: RefereeLiveness;
  private readonly records: RoundSaver;
  private readonly stopwatch: Stopwatch | undefined;
  private rosterDue: unknown;

  constructor(
    private readonly session: ModeSession<RaceTypes>,
    private readonly referee: RaceView['referee'],
    saveRecord?: SaveRound,
  ) {
    this.timers = new RaceTimers(session.env.clock, session.refresh);
    this.liveness = new RefereeLiveness(session.env.clock);
    this.records = new RoundSaver(saveRecord, session.channel?.state.context);
    this.stopwatch = referee === 'alone' ? new Stopwatch(session.env.clock) : undefined;
  }

  /** The round on the board, once it has ended. */
  get record(): RoundRecord | undefined {
    const state = this.session.channel?.state;
    return state?.matches('Over') ? this.records.recordOf(state.context) : undefined;
  }

  get storageError(): Failure | undefined {
    return this.records.storageError;
  }

  get isLeaving(): boolean {
    const { channel } = this.session;
    return channel?.state.context.endedBy === 'me' && channel.unacknowledged.length > 0;
  }

  get isFinished(): boolean {
    const { channel, linkState } = this.session;
    return !channel || !!channel.state.context.endedBy || linkState.closed;
  }

  conditions({ unacknowledged }: RaceChannel): RaceConditions {
    return {
      linkClosed: this.session.linkState.closed,
      reloading: this.timers.now().reloading,
      undelivered: unacknowledged.length,
    };
  }

  view({ state }: RaceChannel): RaceView | undefined {
    const { linkState: link, seating } = this.session;
    const { address } = seating;
    const view = raceView(state, { ...this.timers.now(), link, address, referee: this.referee });
    return view && { ...view, stopwatch: this.stopwatch?.reading, recorded: !!this.record };
  }

  follow(channel: RaceChannel): void {
    const { session } = this;
    this.rosterDue ??= session.env.clock.setTimeout(() => {
      this.requireRoster(channel);
    }, ROSTER_WITHIN_MS);
    this.timers.follow(channel.state);
    this.stopwatch?.follow(channel.state);
    const times = { endedAt: session.env.clock.now(), seconds: this.stopwatch?.reading?.seconds };
    this.records.note(channel.state.context, times);
    this.liveness.follow(session.linkState.error);
    if (channel.state.context.endedBy === 'referee' || this.liveness.isRefereeGone)
      session.hangUp();
  }

  tick(): void {
    this.records.flush();
  }

  stop(): void {
    this.timers.stop();
    this.session.env.clock.clearTimeout(this.rosterDue);
  }

  /** Without one there is nothing to show, and so no screen on which to wait. */
  private requireRoster({ state, storageError: failure }: RaceChannel): void {
    const { session } = this;
    if (state.context.roster ?? session.linkState.closed) return;
    const error: LinkError = failure
      ? { code: 'storage', failure }
      : (session.linkState.error ?? { code: 'no-roster' });
    session.move({ type: 'leave' });
    session.hangUp(error);
  }
}
