import { progressOf, type RaceTerms } from '../../game/race';
import { TokenBucket } from '../runtime/token-bucket';
import { NONCE_BYTES, type Listen } from '../protocol/frame';
import type { RaceMessage, Roster, RosterEntry } from '../protocol/race-message';
import type { Environment } from '../runtime/environment';
import type { RemoteRacer } from './remote-racer';
import { RacerList } from './racer-list';
import { relayChat } from './chat-relay';
import { Round } from './round';
import { RosterBroadcaster } from './roster-broadcaster';
import { RoundTimeout } from './round-timeout';

/** Rounds that start faster than this count down for longer, or their news would overrun a link. */
const ROUNDS = { perSecond: 1, burst: 20 };
/** How long the last messages are given to arrive. */
const FAREWELL_MS = 1200;

/** Runs one race for up to eight racers. It knows neither where it runs nor how they reach it. */
export class Referee {
  readonly field: RacerList;
  private readonly race: string;
  private readonly broadcaster: RosterBroadcaster;
  private readonly stall: RoundTimeout;
  private readonly starts: TokenBucket;
  private readonly listeners: (() => void)[] = [];
  private round: Round | undefined;
  private closing: (() => void) | undefined;

  constructor(
    private readonly env: Environment,
    private terms: RaceTerms,
    /** Someone may have come or gone. */
    private readonly changed: () => void = () => undefined,
  ) {
    const { clock } = env;
    this.race = env.secret(NONCE_BYTES);
    this.field = new RacerList({
      race: this.race,
      clock,
      isInRound: (racer) => this.round?.has(racer) ?? false,
      heard: this.hear,
      changed: this.reconcile,
    });
    this.broadcaster = new RosterBroadcaster(clock, this.roster, () => this.field.present);
    this.starts = new TokenBucket(ROUNDS.perSecond, ROUNDS.burst, clock);
    this.stall = new RoundTimeout(clock, terms.reloadMs, () => {
      this.running?.finish();
      this.reconcile();
    });
  }

  listen(listen: Listen): void {
    this.listeners.push(listen(this.field.accept.bind(this.field)));
  }

  /** Tells everyone that the race is over. Resolves once those who are here know. */
  close(): Promise<void> {
    const { clock } = this.env;
    for (const shut of this.listeners.splice(0)) shut();
    this.round?.stop();
    this.broadcaster.stop();
    this.stall.reset();
    for (const one of this.field.present) one.send({ type: 'leave' });
    return new Promise((resolve) => {
      const hangUp = (): void => {
        clock.clearTimeout(deadline);
        for (const one of this.field.racers) one.hangUp();
        resolve();
      };
      const deadline = clock.setTimeout(hangUp, FAREWELL_MS);
      this.closing = () => {
        if (this.field.present.every(({ backlog }) => backlog === 0)) hangUp();
      };
      this.closing();
    });
  }

  private get running(): Round | undefined {
    return this.round?.phase === 'over' ? undefined : this.round;
  }

  private readonly hear = (from: RemoteRacer, message: RaceMessage): void => {
    if (this.closing || from.left) return;
    const { field, running } = this;
    const mayStart = from === field.host && !running;
    const next = (this.round?.number ?? 0) + 1;

    if (message.type === 'fire' && message.round === running?.number) {
      running.fire(from, message.cell);
    } else if (message.type === 'start' && mayStart && message.round === next) this.start(next);
    else if (message.type === 'allow' && mayStart) {
      this.terms = { ...this.terms, misses: message.misses };
    } else if (message.type === 'say') relayChat(from, message, field.seated);
    else if (message.type === 'leave') field.release(from);
    this.reconcile();
  };

  private start(number: number): void {
    const { env, race, field, broadcaster } = this;
    const racers = field.ready;
    this.round = new Round(racers, {
      ...this.terms,
      env,
      race,
      number,
      moved: () => {
        this.stall.reset();
        this.reconcile();
      },
      ending: () => broadcaster.tell(racers),
    });
    field.dropDeparted();
    this.round.start(this.starts.spend(1));
    broadcaster.tell(racers);
  }

  /** Ends a round that nobody can win, and tells everyone how things stand. */
  private readonly reconcile = (): void => {
    if (this.closing) {
      this.closing();
      return;
    }
    if (this.running?.contenders.length === 0) this.running.finish();
    const contenders = this.running?.contenders ?? [];
    const isAwaited = !!this.running && this.field.present.some((one) => !contenders.includes(one));
    this.stall.watch('idle', isAwaited);
    this.stall.watch('away', isAwaited && contenders.every(({ presence }) => presence === 'away'));
    this.broadcaster.update();
    this.changed();
  };

  private readonly roster = (): Omit<Roster, 'you'> => {
    const { round, field, terms } = this;
    const standing = (racer: RemoteRacer): RosterEntry => {
      const { id, name, presence, total } = racer;
      const progress = round?.has(racer) ? round.progressOf(racer) : progressOf([], terms.misses);
      return { id, name, presence, part: round?.partOf(racer) ?? 'waiting', ...progress, total };
    };
    return {
      type: 'roster',
      host: field.host?.id ?? 0,
      round: round?.number ?? 0,
      running: !!this.running,
      misses: terms.misses,
      reloadMs: terms.reloadMs,
      racers: field.racers.map(standing),
    };
  };
}
