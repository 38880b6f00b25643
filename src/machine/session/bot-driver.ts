import { formatFleet, type Fleet, type Layout } from '../../game/fleet';
import type { Result } from '../../game/result';
import type { Subscribable } from '../runtime/subscribers';
import type { Clock } from '../runtime/environment';

/** How soon a move that could not be made, for a full disk say, is tried again. */
const RETRY_MS = 250;

export interface BotPlan<Move> {
  readonly pauseMs: number;
  /** Worked out only when they are due, since aiming takes time. */
  moves(): Move[];
}

export interface Driven<Move> extends Subscribable {
  move(move: Move): Result<void>;
}

/** The moves that end Setup. A fleet that is already in place is not stored again. */
export function placeAndReady(
  fleet: Fleet | undefined,
  layout: Layout,
): ({ type: 'arrange'; layout: Layout } | { type: 'ready' })[] {
  const placed = fleet && formatFleet(fleet) === formatFleet(layout);
  return placed ? [{ type: 'ready' }] : [{ type: 'arrange', layout }, { type: 'ready' }];
}

/** Makes a computer's moves at a seat, until the returned function is called. */
export function attachBot<Move>(
  seat: Driven<Move>,
  clock: Clock,
  decide: () => BotPlan<Move> | undefined,
): () => void {
  let timer: unknown;

  const act = (): void => {
    const made = (decide()?.moves() ?? []).every((move) => seat.move(move).ok);
    timer = undefined;
    plan(made ? 0 : RETRY_MS);
  };
  const plan = (atLeast = 0): void => {
    const next = timer === undefined ? decide() : undefined;
    if (next) timer = clock.setTimeout(act, Math.max(next.pauseMs, atLeast));
  };

  const unsubscribe = seat.subscribe(plan);
  plan();
  return () => {
    unsubscribe();
    clock.clearTimeout(timer);
  };
}
