import type { Hex } from '../../game/commitment';
import type { Bucket } from '../runtime/token-bucket';
import { Channel } from '../session/channel';
import { FORGETFUL } from '../protocol/journal';
import type { Connection } from '../protocol/frame';
import type { Problem } from '../protocol/link-error';
import type { RaceMessage, Standing } from '../protocol/race-message';
import type { Engine } from '../session/replay';
import type { Clock } from '../runtime/environment';

/** Acknowledged messages that are still kept, for a racer whose journal has lost its end. */
const KEPT_ANYWAY = 50;

/** The channel's state is only what has arrived and is not yet dealt with. */
const POST: Engine<RaceMessage[]> = {
  act: (state, act) => (act.type === 'race' ? { state, sent: [act] } : undefined),
  receive: (state, message) =>
    message.type === 'race' ? { state: [...state, message.race], sent: [] } : undefined,
};

export interface EntrantHooks {
  heard(entrant: Entrant, message: RaceMessage): void;
  /** It has connected, dropped, or acknowledged all that it was told. */
  changed(entrant: Entrant): void;
}

/** One racer as the referee knows them: a seat, and a channel that outlasts its connections. */
export class Entrant {
  total = 0;
  left = false;
  awaySince: number | undefined;
  private readonly channel: Channel<RaceMessage[]>;
  private connection: Connection | undefined;

  constructor(
    readonly id: number,
    readonly name: string,
    /** The digest of the secret that owns this seat. */
    readonly key: Hex,
    readonly lines: Bucket,
    private readonly clock: Clock,
    private readonly hooks: EntrantHooks,
  ) {
    const parts = { engine: POST, journal: FORGETFUL, clock, changed: () => undefined };
    this.channel = new Channel(parts, { state: [], sent: [], received: 0, acknowledged: 0 });
  }

  get presence(): Standing['presence'] {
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

  tell(race: RaceMessage): void {
    if (!this.left) this.channel.act({ type: 'race', race });
  }

  /** A new connection replaces the old one. */
  attach(connection: Connection, theyReceived: number): void {
    this.hangUp();
    this.connection = connection;
    this.awaySince = undefined;
    const dropOn = (problem: Problem | undefined): void => {
      if (!problem || this.connection !== connection) return;
      this.hangUp(problem);
      this.hooks.changed(this);
    };
    connection.listen({
      frame: (frame) => {
        dropOn(this.channel.take(frame));
        this.channel.forgetDelivered(KEPT_ANYWAY);
        for (const message of this.channel.state.splice(0)) this.hooks.heard(this, message);
        if (this.backlog === 0) this.hooks.changed(this);
      },
      lost: dropOn,
    });
    dropOn(this.channel.attach(connection, theyReceived));
    this.hooks.changed(this);
  }

  hangUp(reason?: Problem): void {
    if (!this.connection) return;
    this.channel.detach();
    this.connection.close(reason);
    this.connection = undefined;
    this.awaySince = this.clock.now();
  }
}
