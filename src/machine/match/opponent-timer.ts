import { stateOf, type MatchSnapshot } from './chart';
import { hasBegun, theirSide, type MatchContext } from './context';
import type { MatchState, OpponentTimerView } from '../api/view';
import {
  ALLOWED_MS,
  SHOWN_MS,
  charge,
  wholeSeconds,
  type Presence,
  type Reason,
  type Standing,
  type TimeUsed,
} from './time-limits';

/** A longer gap between two looks at the clock is this computer's sleep, not their delay. */
const LONGEST_STEP_MS = 2000;

const WAITING_FOR: Partial<Record<MatchState, Standing['owes']>> = {
  Start: 'ready',
  AttackWait: 'answer',
  Waiting: 'shot',
};

/** The time that the opponent has used, as of `at`. */
export interface OpponentTimer extends TimeUsed {
  readonly at: number;
  /** The player has turned down a claim, and the opponent's time has not been renewed since. */
  readonly patient: boolean;
}

function progressOf(context: MatchContext): string {
  const { number, exchanges } = context.transcript;
  return `${String(number)} ${String(exchanges.length)} ${String(!theirSide(context).commitment)}`;
}

export function advanceTimer(
  before: OpponentTimer | undefined,
  match: MatchSnapshot,
  presence: Presence,
  at: number,
): OpponentTimer {
  const owes = presence === 'unheard' ? undefined : WAITING_FOR[stateOf(match)];
  const elapsed = Math.min(Math.max(at - (before?.at ?? at), 0), LONGEST_STEP_MS);
  const used = charge(before, { progress: progressOf(match.context), presence, owes }, elapsed);
  return { ...used, at, patient: !!before?.patient && used.waitedMs + used.awayMs > 0 };
}

/** The countdown that ends first, if one is worth showing. */
export function timerView(
  timer: OpponentTimer,
  context: MatchContext,
  wasAbsent: boolean,
): OpponentTimerView | undefined {
  if (context.outcome) return undefined;

  const { presence, awayMs, owes, waitedMs, patient } = timer;
  const away = presence === 'away';
  const clocks: [Reason, number][] = [];
  if (away) clocks.push(['away', ALLOWED_MS.away - awayMs]);
  if (owes) clocks.push([owes, ALLOWED_MS[owes] - waitedMs]);
  const [first] = clocks
    .filter(([reason, left]) => left <= SHOWN_MS[reason])
    .sort(([, a], [, b]) => a - b);
  if (!first) return undefined;

  const [reason, left] = first;
  const shown = { reason: away ? 'away' : reason, secondsLeft: wholeSeconds(left), patient };
  if (!hasBegun(context)) return { ...shown, wins: false };
  return wasAbsent ? { ...shown, wins: false, absent: true } : { ...shown, wins: true };
}
