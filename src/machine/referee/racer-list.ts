import type { Hex } from '../../game/commitment';
import { MAX_RACERS, RACE } from '../../game/race';
import { cleanName, distinctName } from '../../game/text';
import { seriesId } from '../../game/transcript';
import { addressable } from '../../game/whisper';
import { TokenBucket } from '../runtime/token-bucket';
import { answerHello } from '../link/connection';
import type { Connection, Hello } from '../protocol/frame';
import type { LinkError } from '../protocol/link-error';
import { seatKeyOf } from '../protocol/handshake';
import type { Clock } from '../runtime/environment';
import { RemoteRacer, type RemoteRacerHooks } from './remote-racer';

/** After this long away, a racer's seat goes to a newcomer who finds no other. */
const SEAT_KEPT_MS = 60_000;
/** More unacknowledged messages than chat and rosters can add up to. */
const FAR_BEHIND = 150;
/** Seven rivals at this rate, with the roster, stay within what a racer's link will take. */
const LINES = { perSecond: 1, burst: 10 };
const REFEREE = 'Referee';

/** Who is in a race, in the order of their arrival, and who may come in. */
export class RacerList {
  all: readonly RemoteRacer[] = [];
  /** Those in the latest round, who stay in the list even if they leave. */
  private inRound: readonly RemoteRacer[] = [];
  private arrivals = 0;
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
    return this.arrivals > 0 && this.seated.length === 0;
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

  release(racer: RemoteRacer): void {
    racer.left = true;
    racer.hangUp();
    this.vacated.push(racer.lines);
    this.keepInStandings(this.inRound);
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
    const key = seatKeyOf(hello.secret);
    const known = this.seated.find((seated) => seated.key === key);
    if (hello.series !== undefined && (!known || hello.series !== seriesId(race, hello.nonce))) {
      return { code: 'unknown-series' };
    }
    if (!hello.rules.includes(RACE)) return { code: 'rules', detail: RACE };
    if (known) return known;
    if (hello.received > 0) return { code: 'out-of-step' };
    if (this.isFull) return { code: 'full' };

    const absent = this.seated.length >= MAX_RACERS ? this.longestAway() : undefined;
    if (absent) this.release(absent);
    const taken = [REFEREE, ...this.all.map(({ name }) => name)];
    const name = distinctName(cleanName(addressable(hello.name), 'Racer'), taken);
    const lines = this.vacated.pop() ?? new TokenBucket(LINES.perSecond, LINES.burst, clock);
    const racer = new RemoteRacer(++this.arrivals, name, key, lines, clock, this.hooks);
    this.all = [...this.all, racer];
    return racer;
  }
}
