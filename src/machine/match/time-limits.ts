import type { OpponentTimerView } from '../api/view';

export type Reason = OpponentTimerView['reason'];

/** How long a player has before the other can claim the win. */
export const ALLOWED_MS: Readonly<Record<Reason, number>> = {
  away: 60_000,
  answer: 60_000,
  ready: 300_000,
  shot: 300_000,
};

/** How much of that is left when the countdown appears. */
export const SHOWN_MS: Readonly<Record<Reason, number>> = {
  away: 60_000,
  answer: 55_000,
  ready: 60_000,
  shot: 60_000,
};

/** `unheard` is our own fault: their next message is here, and our disk will not take it. */
export type Presence = 'here' | 'away' | 'unheard';

/** How things stand for the player who is being timed. */
export interface Standing {
  /** Changes with each move. */
  readonly progress: string;
  readonly presence: Presence;
  readonly owes: Exclude<Reason, 'away'> | undefined;
}

/** How much of their time a player has used. */
export interface TimeUsed extends Standing {
  readonly waitedMs: number;
  readonly awayMs: number;
}

/**
 * Charges the time since the last look to how things stood then. A move renews all of a player's
 * time. Coming back renews it only for someone who owes no move, so nobody can stall by reconnecting.
 */
export function charge(before: TimeUsed | undefined, now: Standing, elapsed: number): TimeUsed {
  if (before?.progress !== now.progress) return { ...now, waitedMs: 0, awayMs: 0 };
  const waitedMs = now.owes && before.owes === now.owes ? before.waitedMs + elapsed : 0;
  const isRenewed = now.presence === 'here' && !now.owes;
  const awayMs = isRenewed ? 0 : before.awayMs + (before.presence === 'away' ? elapsed : 0);
  return { ...now, waitedMs, awayMs };
}

export const wholeSeconds = (leftMs: number): number => Math.max(0, Math.ceil(leftMs / 1000));
