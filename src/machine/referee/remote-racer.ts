import type { Hex } from '../../game/commitment';
import type { TokenBucket } from '../runtime/token-bucket';
import { Channel } from '../session/channel';
import { NULL_JOURNAL } from '../protocol/journal';
import { feedSink, type Greeted } from '../link/connection';
import type { Connection, Frame } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import type { RaceMessage, RosterEntry } from '../protocol/race-message';
import type { Reducer } from '../session/replay';
import type { Clock } from '../runtime/environment';
import type { Entrant } from './entrants';

/** Acknowledged messages that are still kept, for a racer whose journal has lost its end. */
const KEPT_ANYWAY = 50;

/** The channel's state is only what has arrived and is not yet dealt with. */
const INBOX_REDUCER: Reducer<RaceMessage[]> = {
  act: (state, act) => (act.type === 'race' ? { state, sent: [act] } : undefined),
  receive: (state, message) =>
    message.type === 'race' ? { state: [...state, message.race], sent: [] } : undefined,
};

export interface RemoteRacerHooks {
  heard(racer: RemoteRacer, message: RaceMessage): void;
  /** A racer has connected, dropped, or acknowledged all that it was told. */
  changed(): void;
}

/** One racer as the referee knows them: a seat, and a channel that outlasts its connections. */
export class RemoteRacer {
  left = false;
  awaySince: number | undefined;
  private readonly channel: Channel<RaceMessage[]>;
  private connection: Connection | undefined;

  constructor(
    readonly entrant: Entrant,
    /** The digest of the secret that owns this seat. */
    readonly key: Hex,
    readonly lines: TokenBucket,
    private readonly clock: Clock,
    private readonly hooks: RemoteRacerHooks,
  ) {
    const deps = { reducer: INBOX_REDUCER, journal: NULL_JOURNAL, clock, changed: () => undefined };
    this.channel = new Channel(deps, {
      state: [],
      sent: [],
      forgotten: 0,
      received: 0,
      acknowledged: 0,
    });
  }

  get id(): number {
    return this.entrant.id;
  }

  get name(): string {
    return this.entrant.name;
  }

  get presence(): RosterEntry['presence'] {
    if (this.left) return 'left';
    return this.connection ? 'here' : 'away';
  }

  get received(): number {
    return this.channel.received;
  }

  /** How many messages it has not acknowledged. */
  get backlog(): number {
    return this.channel.unacknowledged.length;
  }

  send(race: RaceMessage): void {
    if (!this.left) this.channel.act({ type: 'race', race });
  }

  /** A new connection replaces the old one. */
  attach(greeted: Greeted): void {
    this.hangUp();
    this.connection = greeted.connection;
    this.awaySince = undefined;
    const sink = { attach: this.channel.attach.bind(this.channel), take: this.take };
    feedSink(greeted, sink, (error) => {
      if (this.connection !== greeted.connection) return;
      this.hangUp(error);
      this.hooks.changed();
    });
    this.hooks.changed();
  }

  hangUp(reason?: LinkError): void {
    if (!this.connection) return;
    this.channel.detach();
    this.connection.close(reason);
    this.connection = undefined;
    this.awaySince = this.clock.now();
  }

  private readonly take = (frame: Frame): LinkError | undefined => {
    const error = this.channel.take(frame);
    if (error) return error;
    this.channel.forgetDelivered(KEPT_ANYWAY);
    for (const message of this.channel.state.splice(0)) this.hooks.heard(this, message);
    if (this.backlog === 0) this.hooks.changed();
    return undefined;
  };
}
