import { fail, type Failure } from '../../game/result';
import type { OpponentTimerView } from '../api/view';
import { hasBegun, isPlacing } from './context';
import { isStuck, type Series } from './series';

/** Lines that may wait for a dropped link. All are sent at once when it is back. */
const MAX_UNDELIVERED_LINES = 100;
/** The acts that could contradict a lost one. A second Ready would even look like cheating. */
const UNSAFE_AFTER_LOSS = ['ready', 'fire', 'claim', 'rematch'];

/** What is true outside the chart as the player acts. The event carries it to the guards. */
export interface MatchConditions {
  /** The act is being replayed. It was safe when it was made, by the rules of that release. */
  readonly journalled?: boolean;
  /** The opponent's timer that has run out. */
  readonly expired?: OpponentTimerView['reason'];
  /** This app slept or was closed for long enough to be claimed against, and has heard nothing since. */
  readonly absent?: boolean;
  /** How many of our messages the opponent has not acknowledged. */
  readonly undelivered?: number;
  /** Why the last match's record is not saved yet. */
  readonly recordError?: Failure;
  /** The match is over and recorded, and both fleets are known to both sides. */
  readonly settled?: boolean;
  /**
   * Why the opponent may hold messages that our journal lacks. A journal that was `resumed`, or
   * resumed with a `torn` last entry, is in doubt until a greeting; that may show it to be `behind`.
   */
  readonly doubt?: 'resumed' | 'torn' | 'behind';
}

/** Conditions are not journalled. An act that is in a journal met them when it was made. */
export const AS_JOURNALLED: MatchConditions = { journalled: true, expired: 'away' };

/** Whether an act could take the number of a message that the opponent already holds. */
function mayReuseNumber(series: Series, act: string, { doubt, settled }: MatchConditions): boolean {
  switch (doubt) {
    case 'resumed':
      // To commit a second time, from a restored backup say, would make an honest player look like
      // a cheat. A line of chat could take the lost commitment's number, and so hide the loss.
      return isPlacing(series) && (act === 'ready' || act === 'say');
    case 'torn':
      // The journal of a match that has not begun, or is settled, goes with whatever it had to send.
      if (act === 'leave') return hasBegun(series) && !settled;
      // Any write would erase the tear. Without a fleet, the torn entry cannot have been a Ready.
      return act !== 'arrange' || series.fleet !== undefined;
    case 'behind':
      return act !== 'resign' && act !== 'leave';
    case undefined:
      return false;
  }
}

/** The chart's `safe` guard: why an act that the rules allow could do harm just now. */
export function whyUnsafe(
  series: Series,
  act: string,
  conditions: MatchConditions = {},
): Failure | undefined {
  const { journalled, recordError, undelivered = 0 } = conditions;
  if (journalled) return undefined;
  if (act === 'rematch' && recordError) return recordError;
  if (UNSAFE_AFTER_LOSS.includes(act) && isStuck(series)) return fail('move.lost');
  if (act === 'say' && undelivered >= MAX_UNDELIVERED_LINES) return fail('chat.backlog');
  return mayReuseNumber(series, act, conditions) ? fail('move.catching-up') : undefined;
}
