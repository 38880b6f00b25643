import type { Roster } from '../protocol/race-message';
import type { Clock } from '../runtime/environment';
import type { RemoteRacer } from './remote-racer';

/** Eight racers change the roster eight times a second, and each change goes to all of them. */
const AT_MOST_EVERY_MS = 200;
/** A racer who is this far behind gets the latest roster once they have caught up. */
const MAX_BACKLOG = 50;

/** Keeps every racer's roster up to date, sending each only what they do not have. */
export class RosterBroadcaster {
  private readonly told = new WeakMap<RemoteRacer, string>();
  private resting: unknown;
  private stale = false;

  constructor(
    private readonly clock: Clock,
    private readonly roster: () => Omit<Roster, 'you'>,
    private readonly audience: () => readonly RemoteRacer[],
  ) {}

  /** At once if there has been a pause, or for someone who has had no roster yet. */
  update(): void {
    this.stale = true;
    this.tell(this.audience().filter((one) => !this.told.has(one)));
    if (this.resting !== undefined) return;
    this.stale = false;
    if (!this.tell(this.audience().filter(({ backlog }) => backlog < MAX_BACKLOG))) return;
    this.resting = this.clock.setTimeout(() => {
      this.resting = undefined;
      if (this.stale) this.update();
    }, AT_MOST_EVERY_MS);
  }

  /** Says whether any of them needed telling. */
  tell(racers: readonly RemoteRacer[]): boolean {
    if (racers.length === 0) return false;
    const roster = this.roster();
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
