import type { Cell } from '../../game/cell';
import { formatFleet, type Fleet, type Layout } from '../../game/fleet';
import type { Random } from '../../game/random';
import type { Result } from '../../game/result';
import type { Rules } from '../../game/rules';
import type { Waters } from '../../game/shots';
import type { Subscribable } from '../runtime/subscribers';
import type { Clock } from '../runtime/environment';

/** How soon a move that could not be made, for a full disk say, is tried again. */
const RETRY_MS = 250;

export type Awaitable<Value> = Value | Promise<Value>;

/** A `Strategy` whose answers may come later, as another program's do. */
export interface AsyncStrategy {
  readonly hide: (rules: Rules, random: Random) => Awaitable<Fleet>;
  readonly aim: (waters: Waters, random: Random) => Awaitable<Cell>;
}

/** Like `then`, but a value that is already there is used at once, within the same tick. */
export function whenReady<Value, Next>(
  value: Awaitable<Value>,
  next: (value: Value) => Next,
): Awaitable<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export interface BotPlan<Move> {
  readonly pauseMs: number;
  /**
   * Worked out only when they are due, since aiming takes time. Nothing else is planned meanwhile,
   * and the seat refuses a move that comes too late. A promise that is rejected ends the bot's
   * moves, and it is for whoever supplied the strategy to say why.
   */
  moves(): Awaitable<Move[]>;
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

export const fireAt = (cell: Cell): { type: 'fire'; cell: Cell }[] => [{ type: 'fire', cell }];

/** Makes a computer's moves at a seat, until the returned function is called. */
export function attachBot<Move>(
  seat: Driven<Move>,
  clock: Clock,
  decide: () => BotPlan<Move> | undefined,
): () => void {
  let timer: unknown;
  let isAttached = true;

  const make = (moves: Move[]): void => {
    if (!isAttached) return;
    const made = moves.every((move) => seat.move(move).ok);
    timer = undefined;
    plan(made ? 0 : RETRY_MS);
  };
  const act = (): void => {
    const moves = decide()?.moves() ?? [];
    if (moves instanceof Promise) moves.then(make, detach);
    else make(moves);
  };
  const plan = (atLeast = 0): void => {
    const next = timer === undefined ? decide() : undefined;
    if (next) timer = clock.setTimeout(act, Math.max(next.pauseMs, atLeast));
  };

  const unsubscribe = seat.subscribe(plan);
  const detach = (): void => {
    isAttached = false;
    unsubscribe();
    clock.clearTimeout(timer);
  };
  plan();
  return detach;
}
