import { progressOf, type RaceTerms } from '../../game/race';
import { Bucket } from '../runtime/token-bucket';
import { NONCE_BYTES, type Listen } from '../protocol/frame';
import type { RaceMessage, Roster, Standing } from '../protocol/race-message';
import type { World } from '../runtime/environment';
import type { Entrant } from './remote-racer';
import { Field } from './racer-list';
import { passOn } from './chat-relay';
import { Round } from './round';
import { Scoreboard } from './roster-broadcaster';
import { Stall } from './round-timeout';

/** Rounds that start faster than this count down for longer, or their news would overrun a link. */
const ROUNDS = { perSecond: 1, burst: 20 };
/** How long the last messages are given to arrive. */
const FAREWELL_MS = 1200;

/** Runs one race for up to eight racers. It knows neither where it runs nor how they reach it. */
export class Referee {
  readonly field: Field;
  private readonly race: string;
  private readonly scoreboard: Scoreboard;
  private readonly stall: Stall;
  private readonly starts: Bucket;
  private readonly doors: (() => void)[] = [];
  private round: Round | undefined;
  private closing: (() => void) | undefined;

  constructor(
    private readonly world: World,
    private terms: RaceTerms,
    /** Someone may have come or gone. */
    private readonly changed: () => void = () => undefined,
  ) {
    const { clock } = world;
    this.race = world.secret(NONCE_BYTES);
    this.field = new Field({
      race: this.race,
      clock,
      isInRound: (entrant) => this.round?.has(entrant) ?? false,
      heard: this.hear,
      changed: this.review,
    });
    this.scoreboard = new Scoreboard(clock, this.roster, () => this.field.present);
    this.starts = new Bucket(ROUNDS.perSecond, ROUNDS.burst, clock);
    this.stall = new Stall(clock, terms.reloadMs, () => {
      this.running?.finish();
      this.review();
    });
  }

  listen(listen: Listen): void {
    this.doors.push(listen(this.field.answerDoor.bind(this.field)));
  }

  /** Tells everyone that the race is over. Resolves once those who are here know. */
  close(): Promise<void> {
    const { clock } = this.world;
    for (const shut of this.doors.splice(0)) shut();
    this.round?.stop();
    this.scoreboard.stop();
    this.stall.reset();
    for (const one of this.field.present) one.tell({ type: 'leave' });
    return new Promise((resolve) => {
      const hangUp = (): void => {
        clock.clearTimeout(deadline);
        for (const one of this.field.entrants) one.hangUp();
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

  private readonly hear = (from: Entrant, message: RaceMessage): void => {
    if (this.closing || from.left) return;
    const { field, running } = this;
    const mayStart = from === field.host && !running;
    const next = (this.round?.number ?? 0) + 1;

    if (message.type === 'fire' && message.round === running?.number) {
      running.fire(from, message.cell);
    } else if (message.type === 'start' && mayStart && message.round === next) this.start(next);
    else if (message.type === 'allow' && mayStart) {
      this.terms = { ...this.terms, misses: message.misses };
    } else if (message.type === 'say') passOn(from, message, field.seated);
    else if (message.type === 'leave') field.release(from);
    this.review();
  };

  private start(number: number): void {
    const { world, race, field, scoreboard } = this;
    const entrants = field.ready;
    this.round = new Round(entrants, {
      ...this.terms,
      world,
      race,
      number,
      moved: () => {
        this.stall.reset();
        this.review();
      },
      ending: () => scoreboard.tell(entrants),
    });
    field.tidy();
    this.round.start(this.starts.spend(1));
    scoreboard.tell(entrants);
  }

  /** Ends a round that nobody can win, and tells everyone how things stand. */
  private readonly review = (): void => {
    if (this.closing) {
      this.closing();
      return;
    }
    if (this.running?.contenders.length === 0) this.running.finish();
    const contenders = this.running?.contenders ?? [];
    const isAwaited = !!this.running && this.field.present.some((one) => !contenders.includes(one));
    this.stall.watch('idle', isAwaited);
    this.stall.watch('away', isAwaited && contenders.every(({ presence }) => presence === 'away'));
    this.scoreboard.update();
    this.changed();
  };

  private readonly roster = (): Omit<Roster, 'you'> => {
    const { round, field, terms } = this;
    const standing = (entrant: Entrant): Standing => {
      const { id, name, presence, total } = entrant;
      const progress = round?.has(entrant)
        ? round.progressOf(entrant)
        : progressOf([], terms.misses);
      return { id, name, presence, part: round?.partOf(entrant) ?? 'waiting', ...progress, total };
    };
    return {
      type: 'roster',
      host: field.host?.id ?? 0,
      round: round?.number ?? 0,
      running: !!this.running,
      misses: terms.misses,
      reloadMs: terms.reloadMs,
      racers: field.entrants.map(standing),
    };
  };
}
