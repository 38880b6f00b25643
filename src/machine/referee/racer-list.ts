import type { Hex } from '../../game/commitment';
import { MAX_RACERS, RACE } from '../../game/race';
import { seriesId } from '../../game/transcript';
import { TokenBucket } from '../runtime/token-bucket';
import { answerHello } from '../link/connection';
import type { Connection, Hello } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { seatKeyOf } from '../protocol/handshake';
import type { Clock } from '../runtime/environment';
import { Entrants, REFEREE, returnKeyOf } from './entrants';
import { RemoteRacer, type RemoteRacerHooks } from './remote-racer';

/** After this long away, a racer's seat goes to a newcomer who finds no other. */
const SEAT_KEPT_MS = 60_000;
/** More unacknowledged messages than chat and rosters can add up to. */
const FAR_BEHIND = 150;
/** Seven rivals at this rate, with the roster, stay within what a racer's link will take. */
const LINES = { perSecond: 1, burst: 10 };
const SENT_AWAY: LinkError = { code: 'sent-away', final: true };
/** Two for each racer who was sent away. Past it, the oldest are forgotten. */
const MAX_BARRED_KEYS = 256;

/** Who is in a race, in the order of their arrival, and who may come in. */
export class RacerList {
  all: readonly RemoteRacer[] = [];
  /** Those in the latest round, who stay in the list even if they leave. */
  private inRound: readonly RemoteRacer[] = [];
  private readonly entrants = new Entrants();
  /** The seat keys and return keys of those who were sent away. */
  private barred: readonly Hex[] = [];
  /** An allowance of chat passes on with its seat, so that leaving and joining does not renew it. */
  private readonly vacated: TokenBucket[] = [];

  constructor(
    /** The referee's nonce. */
    readonly race: Hex,
    private readonly clock: Clock,
    private readonly hooks: RemoteRacerHooks,
  ) {}

  get present(): RemoteRacer[] {
    return this.all.filter(({ presence }) => presence === 'here');
  }

  /** Those whom a new round takes. It would only add to what is kept for someone far behind. */
  get ready(): RemoteRacer[] {
    return this.present.filter(({ backlog }) => backlog < FAR_BEHIND);
  }

  /** The first to arrive of those who are ready, so that a race never waits for an absent host. */
  get host(): RemoteRacer | undefined {
    return this.ready[0];
  }

  get seated(): RemoteRacer[] {
    return this.all.filter(({ left }) => !left);
  }

  get isFull(): boolean {
    return this.seated.length >= MAX_RACERS && !this.longestAway();
  }

  get haveAllLeft(): boolean {
    return this.entrants.count > 0 && this.seated.length === 0;
  }

  readonly accept = (connection: Connection): void => {
    answerHello(connection, {
      admit: (hello) => {
        const racer = this.seat(hello);
        if ('code' in racer) return racer;
        const { received } = racer;
        const welcome = { name: REFEREE, nonce: this.race, rules: RACE, received } as const;
        return { racer, welcome: { type: 'welcome', ...welcome } as const };
      },
      greeted: (greeted, { racer }) => {
        racer.attach(greeted);
      },
    });
  };

  release(racer: RemoteRacer, reason?: LinkError): void {
    racer.left = true;
    racer.hangUp(reason);
    this.entrants.remember(racer.entrant);
    this.vacated.push(racer.lines);
    this.keepInStandings(this.inRound);
  }

  /** Only one who came after `by`, so that a stand-in cannot be rid of a host who is away. */
  sendAway(id: number, by: RemoteRacer): void {
    const racer = this.seated.slice(this.seated.indexOf(by) + 1).find((one) => one.id === id);
    if (!racer) return;
    const keys = [racer.key, racer.entrant.key].filter((key) => key !== undefined);
    this.barred = [...this.barred, ...keys].slice(-MAX_BARRED_KEYS);
    this.release(racer, SENT_AWAY);
    this.all = this.all.filter((one) => one !== racer);
  }

  /** Forgets everyone else who has left. */
  keepInStandings(racers: readonly RemoteRacer[]): void {
    this.inRound = racers;
    this.all = this.all.filter((one) => !one.left || racers.includes(one));
  }

  private longestAway(): RemoteRacer | undefined {
    const longAgo = this.clock.now() - SEAT_KEPT_MS;
    const since = ({ awaySince = Infinity }: RemoteRacer): number => awaySince;
    return this.seated
      .filter((one) => since(one) <= longAgo)
      .sort((a, b) => since(a) - since(b))[0];
  }

  private seat(hello: Hello): RemoteRacer | LinkError {
    const { race, clock } = this;
    const [key, returnKey] = [seatKeyOf(hello.secret), returnKeyOf(hello)];
    if (this.barred.some((one) => one === key || one === returnKey)) return SENT_AWAY;
    const known = this.seated.find((seated) => seated.key === key);
    if (hello.series !== undefined && (!known || hello.series !== seriesId(race, hello.nonce))) {
      return { code: 'unknown-series' };
    }
    if (!hello.rules.includes(RACE)) return { code: 'rules', detail: RACE };
    if (known) return known;
    if (hello.received > 0) return { code: 'out-of-step' };
    // A player who comes back without their saved seat gives that one up for the new one.
    const old = this.seated.find((one) => one.presence === 'away' && one.entrant.key === returnKey);
    if (old && returnKey !== undefined) this.release(old);
    if (this.isFull) return { code: 'full' };

    const absent = this.seated.length >= MAX_RACERS ? this.longestAway() : undefined;
    if (absent) this.release(absent);
    const listed = this.all.map(({ entrant }) => entrant);
    const entrant = this.entrants.enter(hello, listed);
    const lines = this.vacated.pop() ?? new TokenBucket(LINES.perSecond, LINES.burst, clock);
    const racer = new RemoteRacer(entrant, key, lines, clock, this.hooks);
    this.all = [...this.all.filter((one) => one.entrant !== entrant), racer];
    return racer;
  }
}
