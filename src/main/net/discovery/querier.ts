import type { StringAnswer } from 'dns-packet';
import { SERVICE, announcementsIn } from './dns-records';
import type { FoundGames, Sighting } from './found-games';
import { scatterMs, type Lan } from './lan';
import type { Delivery, MdnsSocket } from './mdns-socket';
import { ROUND_MS } from './poll-subnets';

/** §5.2: the gap between questions doubles, from a second to an hour. */
const FIRST_GAP_MS = 1000;
const LONGEST_GAP_MS = 60 * 60_000;
/** §5.2: a game is asked after at these shares of its life, each put off by up to 2%. */
const REFRESH_AT = [0.8, 0.85, 0.9, 0.95];
const REFRESH_SCATTER = 0.02;
/** So that short-lived announcements cannot make this computer flood the network in turn. */
const SHORTEST_GAP_MS = 500;
/** As many as fit in one Ethernet frame, at the longest name. */
const MAX_KNOWN_ANSWERS = 11;
/** A stranger's name is repeated only if it is sure to encode as it came, and not spoil the query. */
const PLAIN_INSTANCE = /^[\w -]{1,63}\._battleship\._tcp\.local$/;

/** Asks one subnet for games, and passes on what it hears. A § is a section of RFC 6762. */
export class Querier {
  /** What became of the latest question. */
  delivery: Delivery | undefined;
  private askedAt = -Infinity;
  private searchAt = Infinity;
  private gapMs = FIRST_GAP_MS;
  private timer: unknown;
  private isClosed = false;

  constructor(
    private readonly lan: Lan,
    private readonly socket: MdnsSocket,
    private readonly found: FoundGames,
  ) {
    socket.onResponse((response, source) => {
      const announcements = announcementsIn(response, source, socket.subnet);
      for (const announcement of announcements) found.hear(announcement, lan.clock.now());
      if (announcements.length > 0) this.schedule();
    });
    this.searchIn(scatterMs(lan));
    this.schedule();
  }

  close(): Promise<void> {
    this.isClosed = true;
    this.lan.clock.clearTimeout(this.timer);
    return this.socket.close();
  }

  /** Starts the doubling afresh. */
  private searchIn(delayMs: number): void {
    this.searchAt = this.lan.clock.now() + delayMs;
    this.gapMs = FIRST_GAP_MS;
  }

  private sightings(): Sighting[] {
    return this.found.staying(this.socket.subnet, this.lan.clock.now());
  }

  /** Any one question asks after every game, so it serves all that were due by then. */
  private refreshTime({ heardAt, until }: Sighting): number {
    const at = (share: number): number => heardAt + share * (until - heardAt);
    const share = REFRESH_AT.find((share) => at(share) > this.askedAt);
    return share === undefined ? Infinity : at(share + REFRESH_SCATTER * this.lan.random());
  }

  private schedule(): void {
    const { clock } = this.lan;
    const due = Math.min(this.searchAt, ...this.sightings().map((s) => this.refreshTime(s)));
    const at = Math.max(due, this.askedAt + SHORTEST_GAP_MS, clock.now());
    clock.clearTimeout(this.timer);
    // A real timer can fire a moment early, which must not leave its question still due.
    this.timer = clock.setTimeout(() => void this.ask(Math.max(at, clock.now())), at - clock.now());
  }

  private async ask(now: number): Promise<void> {
    const isLastChance = this.sightings().some(({ until }) => until - now <= SHORTEST_GAP_MS);
    this.askedAt = now;
    // The host may only be out of range for a moment, and would not know to announce again.
    if (isLastChance) this.searchIn(0);
    if (this.searchAt <= now) {
      this.searchAt = now + this.gapMs;
      this.gapMs = Math.min(2 * this.gapMs, LONGEST_GAP_MS);
    }
    const questions = [{ name: SERVICE, type: 'PTR' as const }];
    this.delivery = await this.socket.ask({ questions, answers: this.knownAnswers(now) });
    // A question that never left has troubled nobody, so it does not lengthen the gap.
    if (this.delivery !== 'sent') this.searchIn(ROUND_MS);
    if (!this.isClosed) this.schedule();
  }

  /** §7.1: the games with over half their life left, whose hosts therefore need not answer. */
  private knownAnswers(now: number): StringAnswer[] {
    const sightings = this.sightings();
    // Where two computers claim one name, the copy's freshness must not silence the real host.
    const isOnlyClaim = (sighting: Sighting): boolean =>
      !sightings.some((other) => other !== sighting && other.instance === sighting.instance);
    return sightings
      .filter(({ heardAt, until }) => until - now > now - heardAt)
      .filter((sighting) => isOnlyClaim(sighting) && PLAIN_INSTANCE.test(sighting.instance))
      .slice(0, MAX_KNOWN_ANSWERS)
      .map(({ instance, until }) => ({
        type: 'PTR',
        name: SERVICE,
        ttl: Math.floor((until - now) / 1000),
        data: instance,
      }));
  }
}
