import { hasSunkAll, isOut, progressOf, type RaceTerms } from '../../game/race';
import type { Roster, RosterEntry } from '../protocol/race-message';
import type { Clock } from '../runtime/environment';
import type { RacerList } from './racer-list';
import type { RemoteRacer } from './remote-racer';
import { progressIn, type Round } from './round';

/** Eight racers change the roster eight times a second, and each change goes to all of them. */
const AT_MOST_EVERY_MS = 200;
/** A racer who is this far behind gets the latest roster once they have caught up. */
const MAX_BACKLOG = 50;

/** All that a roster is made from. */
export interface Standings {
  readonly racers: RacerList;
  readonly terms: RaceTerms;
  /** The latest, which may be over. */
  readonly round?: Round;
}

/** The part of a roster that is the same for every racer. */
type SharedRoster = Omit<Roster, 'you'>;

export function rosterOf({ racers, terms, round }: Standings, running: boolean): SharedRoster {
  const entryFor = (racer: RemoteRacer): RosterEntry => {
    const { id, name, total, wins } = racer.entrant;
    const standing = { id, name, presence: racer.presence, total, wins };
    if (!round?.boards.has(racer)) {
      return { ...standing, part: 'waiting', ...progressOf([], terms.misses) };
    }
    const progress = progressIn(round, racer);
    const undecided = running ? 'racing' : 'lost';
    const part = hasSunkAll(progress) ? 'won' : isOut(progress) ? 'out' : undecided;
    return { ...standing, part, ...progress };
  };
  return {
    type: 'roster',
    host: racers.host?.id ?? 0,
    round: round?.number ?? 0,
    running,
    misses: terms.misses,
    reloadMs: terms.reloadMs,
    racers: racers.all.map(entryFor),
    takesSendAway: true,
  };
}

/** Keeps every racer's roster up to date, sending each only what they do not have. */
export class RosterBroadcaster {
  private readonly told = new WeakMap<RemoteRacer, string>();
  private resting: unknown;
  private stale = false;

  constructor(
    private readonly clock: Clock,
    private readonly racers: RacerList,
    private readonly latest: () => SharedRoster,
  ) {}

  /** At once if there has been a pause, or for someone who has had no roster yet. */
  update(): void {
    this.stale = true;
    this.tell(this.racers.present.filter((one) => !this.told.has(one)));
    if (this.resting !== undefined) return;
    this.stale = false;
    if (!this.tell(this.racers.present.filter(({ backlog }) => backlog < MAX_BACKLOG))) return;
    this.resting = this.clock.setTimeout(() => {
      this.resting = undefined;
      if (this.stale) this.update();
    }, AT_MOST_EVERY_MS);
  }

  /** Says whether any of them needed telling. */
  tell(racers: readonly RemoteRacer[], given?: SharedRoster): boolean {
    if (racers.length === 0) return false;
    const roster = given ?? this.latest();
    const text = JSON.stringify(roster);
    const behind = racers.filter((one) => this.told.get(one) !== text);
    for (const one of behind) {
      this.told.set(one, text);
      one.send({ ...roster, you: one.id });
    }
    return behind.length > 0;
  }

  stop(): void {
    this.clock.clearTimeout(this.resting);
  }
}
