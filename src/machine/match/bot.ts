import type { Layout } from '../../game/fleet';
import { seededRandom } from '../../game/random';
import {
  attachBot,
  fireAt,
  placeAndReady,
  whenReady,
  type AsyncStrategy,
  type BotPlan,
} from '../session/bot-driver';
import type { Move } from './moves';
import type { MatchSession } from './mode';
import type { MatchView } from '../api/view';
import type { Clock } from '../runtime/environment';

/** Long enough to see the answer to your own shot before the built-in computer's lands. */
export const COMPUTER_PAUSE_MS = 650;

export interface ComputerOptions {
  readonly strategy: AsyncStrategy;
  /** Fixes its placing and aim. Salts and secrets never come from it. */
  readonly seed: string;
  /** The pause before each shot. */
  readonly delayMs: number;
  readonly fleet?: Layout;
  /** A bot asks for rematches until it has played this many, and claims a win when it may. */
  readonly matches?: number;
  /** It makes no move while this holds, and looks again whenever its session is refreshed. */
  readonly isBusy?: () => boolean;
}

/**
 * The computer's next moves, from the View that a person in its seat would have. It keeps nothing
 * between calls, so it resumes like anyone else and takes nothing into a rematch.
 */
function decide(view: MatchView, options: ComputerOptions): BotPlan<Move>['moves'] | undefined {
  const { strategy, seed, fleet, matches } = options;
  const { rules, number, ending } = view;

  if (matches !== undefined && view.wait?.secondsLeft === 0) return () => [{ type: 'claim' }];
  if (view.state === 'Setup') {
    return () => {
      const layout = fleet ?? strategy.hide(rules, seededRandom(seed, number, 'fleet'));
      return whenReady(layout, (hidden) => placeAndReady(view.fleet, hidden));
    };
  }
  if (view.state === 'Attacking') {
    return () => {
      const shots = view.shots.filter(({ by }) => by === 'me');
      const random = seededRandom(seed, number, shots.length);
      return whenReady(strategy.aim({ rules, shots }, random), fireAt);
    };
  }
  const wantsMore = matches === undefined ? ending?.rematch === 'offered' : number < matches;
  const possible = ending?.rematch === 'open' || ending?.rematch === 'offered';
  return wantsMore && possible ? () => [{ type: 'rematch' }] : undefined;
}

/** Plays a seat until the returned function is called. */
export function playAsComputer(
  session: MatchSession,
  clock: Clock,
  options: ComputerOptions,
): () => void {
  return attachBot(session, clock, () => {
    const view = options.isBusy?.() ? undefined : session.view();
    const moves = view && decide(view, options);
    return moves && { pauseMs: view.state === 'Attacking' ? options.delayMs : 0, moves };
  });
}
