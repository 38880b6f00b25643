import { createActor, toPromise, type ActorRefFrom } from 'xstate';
import type { Fleet } from '../../game/fleet';
import type { RaceTerms } from '../../game/race';
import { NONCE_BYTES, type Listen } from '../protocol/frame';
import { MAX_LISTED_NAMES, type ListedRace } from '../protocol/race-listing';
import type { Environment } from '../runtime/environment';
import { TokenBucket } from '../runtime/token-bucket';
import { refereeChart, type RefereeContext } from './chart';
import { RacerList } from './racer-list';
import type { RemoteRacer } from './remote-racer';
import { RosterBroadcaster, rosterOf } from './roster';

/** Rounds that start faster than this count down for longer, or their news would overrun a link. */
const ROUNDS = { perSecond: 1, burst: 20 };

type RefereeOptions = Pick<RefereeContext, 'emptyForMs' | 'fleet'>;

/** Runs one race for up to eight racers. It knows neither where it runs nor how they reach it. */
export class Referee {
  readonly racers: RacerList;
  /** Resolves once the race has ended, by `close` or for want of racers, and those here know. */
  readonly closed: Promise<unknown>;
  private readonly actor: ActorRefFrom<typeof refereeChart>;
  private readonly listeners: (() => void)[] = [];

  constructor(env: Environment, terms: RaceTerms, options: RefereeOptions = {}) {
    const { clock } = env;
    const racers = new RacerList(env.secret(NONCE_BYTES), clock, {
      heard: (racer, message) => {
        if (this.isOpen && !racer.left) this.actor.send({ ...message, racer });
      },
      changed: () => {
        if (!this.actor.getSnapshot().matches('Closed'))
          this.actor.send({ type: 'racers-changed' });
      },
    });
    const broadcaster = new RosterBroadcaster(clock, racers, () => {
      const snapshot = this.actor.getSnapshot();
      return rosterOf(snapshot.context, snapshot.hasTag('running'));
    });
    const starts = new TokenBucket(ROUNDS.perSecond, ROUNDS.burst, clock);

    this.racers = racers;
    const input = { env, terms, racers, broadcaster, starts, ...options };
    this.actor = createActor(refereeChart, { input, clock }).start();
    this.closed = toPromise(this.actor);
    this.actor.subscribe(() => {
      if (this.isOpen) broadcaster.update();
      else for (const stopListening of this.listeners.splice(0)) stopListening();
    });
  }

  get isOpen(): boolean {
    return this.actor.getSnapshot().matches('Open');
  }

  get hasFreeSeat(): boolean {
    return this.isOpen && !this.racers.isFull;
  }

  /** For a list of games. A racer who may not be named there is still counted. */
  summary(mayName: (racer: RemoteRacer) => boolean = () => true): ListedRace {
    const { seated } = this.racers;
    return {
      racers: seated.length,
      names: seated
        .filter(mayName)
        .slice(0, MAX_LISTED_NAMES)
        .map(({ name }) => name),
      round: this.actor.getSnapshot().context.round?.number ?? 0,
    };
  }

  /** The latest round's. */
  get fleet(): Fleet | undefined {
    return this.actor.getSnapshot().context.round?.fleet;
  }

  listen(listen: Listen): void {
    this.listeners.push(listen(this.racers.accept));
  }

  /** Tells everyone that the race is over. */
  async close(): Promise<void> {
    if (this.isOpen) this.actor.send({ type: 'close' });
    await this.closed;
  }
}
