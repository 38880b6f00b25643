import { distinctName } from '../../../game/text';
import type { ListedGame } from '../../../machine/api/view';
import { TTL_SECONDS, type Announcement } from './dns-records';
import type { Subnet } from './subnet';

export const MAX_GAMES = 24;
/** So that one noisy computer cannot crowd out the rest. */
export const MAX_GAMES_PER_SOURCE = 6;
/** A longer TTL than our own is not trusted to end an entry. */
export const LIFETIME_MS = TTL_SECONDS * 1000;
/** As in mDNS itself, which gives a host time to answer a goodbye that was not its own. */
export const GOODBYE_MS = 1000;

export interface Sighting extends Required<Announcement> {
  readonly id: number;
  readonly heardAt: number;
  readonly until: number;
}

/** The games that have been heard of lately, oldest first, so that a new one moves no other. */
export class FoundGames {
  private all: Sighting[] = [];
  private count = 0;

  hear({ instance, source, ttl, game }: Announcement, now: number): void {
    this.forget(now);
    // Only the computer that announced a game can change or withdraw it.
    const fromSource = this.all.filter((sighting) => sighting.source === source);
    const known = fromSource.find((sighting) => sighting.instance === instance);
    const life = { ttl, heardAt: now, until: now + Math.min(ttl * 1000, LIFETIME_MS) };
    if (known) {
      const change = game
        ? { game, ...life }
        : { ttl, until: Math.min(known.until, now + GOODBYE_MS) };
      this.all[this.all.indexOf(known)] = { ...known, ...change };
    } else if (game && this.all.length < MAX_GAMES && fromSource.length < MAX_GAMES_PER_SOURCE) {
      this.all.push({ id: ++this.count, instance, source, game, ...life });
    }
  }

  /** Those on one subnet that have not said goodbye. */
  staying(subnet: Subnet, now: number): Sighting[] {
    this.forget(now);
    return this.all.filter(({ source, ttl }) => ttl > 0 && subnet.contains(source));
  }

  /** A host that shares two networks with this computer is listed once, and so is a melee. */
  list(now: number): ListedGame[] {
    this.forget(now);
    const games = new Map<string, ListedGame>();
    for (const { id, instance, game } of this.all) {
      const host = `${instance} ${game.offer?.invite.replace(game.address, '') ?? ''}`;
      const key = game.melee?.tag ?? host;
      const taken = Array.from(games.values(), ({ name }) => name);
      if (!games.has(key)) games.set(key, { ...game, id, name: distinctName(game.name, taken) });
    }
    return [...games.values()];
  }

  private forget(now: number): void {
    this.all = this.all.filter(({ until }) => until > now);
  }
}
