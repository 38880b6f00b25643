import type { Cell } from '../cell';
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
