import { stateOf, type MatchSnapshot } from './chart';
import { hasBegun, theirSide, type MatchContext } from './context';
import type { MatchState, OpponentTimerView } from '../api/view';

type Reason = OpponentTimerView['reason'];

/** How long the opponent has before the win can be claimed. */
const ALLOWED_MS: Readonly<Record<Reason, number>> = {
  away: 60_000,
  answer: 60_000,
  ready: 300_000,
  shot: 300_000,
};

/** How much of that is left when the countdown appears. */
const SHOWN_MS: Readonly<Record<Reason, number>> = {
  away: 60_000,
  answer: 55_000,
  ready: 60_000,
  shot: 60_000,
};

/** A longer gap between two looks at the clock is this computer's sleep, not their delay. */
const LONGEST_STEP_MS = 2000;

const WAITING_FOR: Partial<Record<MatchState, Reason>> = {
  Start: 'ready',
  AttackWait: 'answer',
  Waiting: 'shot',
};

/** `unheard` is our own fault: their next message is here, and our disk will not take it. */
export type Presence = 'here' | 'away' | 'unheard';

/** The opponent's clocks. Only a move of theirs resets them: reconnecting or chatting does not. */
export interface OpponentTimer {
  readonly at: number;
  /** Changes with each move of theirs. */
  readonly progress: string;
  readonly waitingFor: Reason | undefined;
  readonly waitedMs: number;
  readonly away: boolean;
  readonly awayMs: number;
  readonly patient: boolean;
}

function progressOf(context: MatchContext): string {
  const { number, exchanges } = context.transcript;
  return `${String(number)} ${String(exchanges.length)} ${String(!theirSide(context).commitment)}`;
}

/** Charges the time since the last look to the conditions that held then, and notes the new ones. */
export function advanceTimer(
  before: OpponentTimer | undefined,
  match: MatchSnapshot,
  presence: Presence,
  at: number,
): OpponentTimer {
  const progress = progressOf(match.context);
  const away = presence === 'away';
  const waitingFor = presence === 'unheard' ? undefined : WAITING_FOR[stateOf(match)];
  if (before?.progress !== progress) {
    return { at, away, progress, waitingFor, waitedMs: 0, awayMs: 0, patient: false };
  }
  const elapsed = Math.min(Math.max(at - before.at, 0), LONGEST_STEP_MS);
  const waitedMs = before.waitingFor === waitingFor ? before.waitedMs + elapsed : 0;
  const awayMs = before.awayMs + (before.away ? elapsed : 0);
  return { at, away, progress, waitingFor, waitedMs, awayMs, patient: before.patient };
}

/** The countdown that ends first, if one is worth showing. */
export function timerView(
  timer: OpponentTimer,
  context: MatchContext,
): OpponentTimerView | undefined {
  if (context.outcome) return undefined;

  const { away, awayMs, waitingFor, waitedMs, patient } = timer;
  const clocks: [Reason, number][] = [];
  if (away) clocks.push(['away', ALLOWED_MS.away - awayMs]);
  if (waitingFor) clocks.push([waitingFor, ALLOWED_MS[waitingFor] - waitedMs]);
  const [first] = clocks
    .filter(([reason, left]) => left <= SHOWN_MS[reason])
    .sort(([, a], [, b]) => a - b);
  if (!first) return undefined;

  const [reason, left] = first;
  const secondsLeft = Math.max(0, Math.ceil(left / 1000));
  return { reason: away ? 'away' : reason, secondsLeft, wins: hasBegun(context), patient };
}
