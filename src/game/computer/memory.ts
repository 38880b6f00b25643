import type { Cell } from '../cell';
import type { Rules } from '../rules';
import type { Hull } from '../ship';

/** What an opponent showed in one game that is over. */
export interface PastGame {
  /** Their fleet, in the rules' order, as they revealed it. */
  readonly fleet: readonly Hull[];
  /** Where they fired, in order. */
  readonly shots: readonly Cell[];
}

/** The expert goes by this many of the latest games. */
export const GAMES_REMEMBERED = 40;

/** The latest games that were played with the ships of these rules. */
export function gamesWith({ ships }: Rules, past: readonly PastGame[]): PastGame[] {
  const isAlike = ({ fleet }: PastGame): boolean =>
    fleet.length === ships.length && fleet.every(({ length }, at) => length === ships[at]?.length);
  return past.filter(isAlike).slice(-GAMES_REMEMBERED);
}
