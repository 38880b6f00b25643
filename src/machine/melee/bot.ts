import type { Cell } from '../../game/cell';
import type { Level } from '../../game/computer/levels';
import { aimInMelee } from '../../game/computer/melee-aim';
import { STRATEGIES } from '../../game/computer/strategy';
import type { Layout } from '../../game/fleet';
import { MELEE_RULES } from '../../game/melee/battle';
import { seededRandom } from '../../game/random';
import type { Shot } from '../../game/shots';
import type { MeleeView } from '../api/melee-view';
import type { Clock } from '../runtime/environment';
import type { Subscribable } from '../runtime/subscribers';
import {
  attachBot,
  fireAt,
  placeAndReady,
  whenReady,
  type AsyncStrategy,
  type Awaitable,
  type BotPlan,
  type Driven,
} from '../session/bot-driver';
import type { MeleeMove } from './moves';

/** Says when a computer may press Ready, or go on from a finished melee to the lobby. */
export interface Permit extends Subscribable {
  /** Asked again whenever the computer's own session changes, or `subscribe` reports a change. */
  allows(step: 'ready' | 'rematch', view: MeleeView): boolean;
}

export interface MeleePlayer extends Pick<AsyncStrategy, 'hide'> {
  /** Picks one cell for the boards of all rivals who are afloat. There is at least one. */
  readonly aimAtAll: (boards: readonly (readonly Shot[])[]) => Promise<Cell>;
}

export interface MeleeComputerOptions {
  readonly level: Level;
  /** Hides and aims in the level's place. */
  readonly player?: MeleePlayer;
  /** Fixes its placing and aim. Salts and keys never come from it. */
  readonly seed: string;
  /** The pause before each pick. It is cut short if the time to pick would run out. */
  readonly delayMs: number;
  readonly fleet?: Layout;
  /** Without one, it takes both steps as soon as it can. */
  readonly permit?: Permit;
}

function aim(
  { players, number, volleys }: MeleeView,
  options: MeleeComputerOptions,
): Awaitable<MeleeMove[]> {
  // The players' own order comes from their keys, which a seed does not fix.
  const boards = players
    .filter(({ me, afloat }) => afloat && !me)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ shots }) => shots);
  if (options.player && boards.length > 0) return options.player.aimAtAll(boards).then(fireAt);
  const random = seededRandom(options.seed, number, volleys.length);
  const cell = aimInMelee(options.level, boards, random);
  return cell === undefined ? [] : fireAt(cell);
}

function decide(view: MeleeView, options: MeleeComputerOptions): BotPlan<MeleeMove> | undefined {
  const { level, player = STRATEGIES[level], seed, delayMs, fleet, permit } = options;
  const { state, number, secondsToPick = Infinity } = view;
  const may = (step: 'ready' | 'rematch'): boolean => permit?.allows(step, view) ?? true;

  if (state === 'Aiming') {
    // The seconds are rounded up, so the last whole one is two from the end.
    const pauseMs = Math.min(delayMs, (secondsToPick - 2) * 1000);
    return { pauseMs, moves: () => aim(view, options) };
  }
  // The next melee has its number, and so its fleet, only once the one under way is over.
  if (state === 'Setup' && view.waiting?.for !== 'melee' && may('ready')) {
    const hide = () => fleet ?? player.hide(MELEE_RULES, seededRandom(seed, number, 'fleet'));
    return {
      pauseMs: 0,
      moves: () => whenReady(hide(), (hidden) => placeAndReady(view.fleet, hidden)),
    };
  }
  if (state !== 'Over' || !may('rematch')) return undefined;
  return { pauseMs: 0, moves: () => [{ type: 'rematch' }] };
}

/** Plays a seat, from the View that a person in it would have, until the result is called. */
export function playMeleeAsComputer(
  session: Driven<MeleeMove> & { view(): MeleeView | undefined },
  clock: Clock,
  options: MeleeComputerOptions,
): () => void {
  const seat: Driven<MeleeMove> = {
    move: (move) => session.move(move),
    subscribe(listener) {
      const undo = [session.subscribe(listener), options.permit?.subscribe(listener)];
      return () => {
        for (const unsubscribe of undo) unsubscribe?.();
      };
    },
  };
  return attachBot(seat, clock, () => {
    const view = session.view();
    return view && decide(view, options);
  });
}
