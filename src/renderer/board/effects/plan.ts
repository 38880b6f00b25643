import type { Cell } from '../../../game/cell';
import type { Ship } from '../../../game/ship';
import { shipsLeft, type Waters } from '../../../game/shots';
import type { Whose } from '../board-panel';
import { FLIGHT_MS, LAST_SHIP_MS, surfacingDelay } from './timing';

/** All that a board's effects are made from. */
export interface Scene extends Waters {
  readonly whose: Whose;
  /** The shot that waits for its answer. */
  readonly aimed: Cell | undefined;
  /** The ships that were hidden, and have come into view unsunk. */
  readonly surfaced: readonly Ship[];
  /** One of many small boards, on which shots land without a shell being seen. */
  readonly isSmall?: boolean;
  /** The cells that smoke, if not every hit on a ship that is afloat. */
  readonly smoking?: readonly Cell[];
}

/** Something to show, `delay` milliseconds from now. */
export type Moment = { readonly delay: number } & (
  | { readonly kind: 'shell' | 'splash' | 'blast'; readonly cell: Cell }
  | { readonly kind: 'sinking' | 'surfacing'; readonly ship: Ship }
  | { readonly kind: 'last-ship' }
);

/** Shots that come together land one after another, like a volley. */
const STAGGER_MS = 70;
/** More shots at once than this are a game catching up, and only the latest are shown. */
const MOST_AT_ONCE = 6;

function shotMoments(before: Scene, after: Scene, sinceAimed: number): Moment[] {
  const fresh = after.shots.slice(before.shots.length).slice(-MOST_AT_ONCE);
  return fresh.flatMap((shot, order): Moment[] => {
    const { cell } = shot;
    const isInFlight = cell === before.aimed;
    const fired = isInFlight ? -sinceAimed : order * STAGGER_MS;
    const kind = shot.result === 'miss' ? 'splash' : 'blast';
    const moments: Moment[] = [{ kind, cell, delay: Math.max(0, fired + FLIGHT_MS) }];
    if (!isInFlight && !after.isSmall) moments.unshift({ kind: 'shell', cell, delay: fired });
    if (shot.result === 'sunk') moments.unshift({ kind: 'sinking', ship: shot.ship, delay: 0 });
    return moments;
  });
}

/** What to show, from the lowest layer up. The earlier scene took aim `sinceAimed` ms ago. */
export function momentsBetween(before: Scene, after: Scene, sinceAimed: number): Moment[] {
  const moments = shotMoments(before, after, sinceAimed);
  if (after.aimed !== undefined && after.aimed !== before.aimed) {
    moments.push({ kind: 'shell', cell: after.aimed, delay: 0 });
  }
  if (shipsLeft(before) > 1 && shipsLeft(after) === 1) {
    moments.push({ kind: 'last-ship', delay: LAST_SHIP_MS });
  }
  const risen = before.surfaced.length === 0 ? after.surfaced : [];
  return moments.concat(
    risen.map((ship, order) => ({ kind: 'surfacing', ship, delay: surfacingDelay(order) })),
  );
}
