import { RACE_RULES } from '../../game/race';
import { seededRandom } from '../../game/random';
import {
  attachBot,
  fireAt,
  whenReady,
  type AsyncStrategy,
  type BotPlan,
} from '../session/bot-driver';
import type { RaceView } from '../api/race-view';
import type { Clock } from '../runtime/environment';
import type { RaceMove } from './moves';
import type { RaceSession } from './mode';

/** A host leaves the standings up for as long as this many reloads. */
const BETWEEN_ROUNDS = 3;
/** A request to start is ignored if an earlier host was back for just that moment. */
const ASK_AGAIN_MS = 2000;

export interface RacingOptions {
  readonly strategy: AsyncStrategy;
  readonly seed: string;
  /** The pause before each shot, on top of the reload. */
  readonly delayMs: number;
  /** As the host, it starts the first round once this many are here. */
  readonly players: number;
}

function decide(view: RaceView, options: RacingOptions): BotPlan<RaceMove> | undefined {
  const { strategy, seed, delayMs, players } = options;
  const { state, shots, round } = view;
  if (state === 'Aiming' && !view.reloading) {
    const random = seededRandom(seed, round, shots.length);
    const aim = () => strategy.aim({ rules: RACE_RULES, shots }, random);
    return { pauseMs: delayMs, moves: () => whenReady(aim(), fireAt) };
  }
  const here = view.racers.filter(({ presence }) => presence === 'here').length;
  if (!view.mayStart || (round === 0 && here < players)) return undefined;
  return {
    pauseMs: BETWEEN_ROUNDS * view.reloadMs * Math.min(round, 1),
    moves: () => [{ type: 'start-round' }],
  };
}

/** Races until the returned function is called. */
export function raceAsComputer(
  session: RaceSession,
  clock: Clock,
  options: RacingOptions,
): () => void {
  // The view does not change until the referee answers, so a request is remembered for a while.
  let asked = -1;
  let reminder: unknown;
  let wake = (): void => undefined;
  const seat = {
    subscribe: (listener: () => void) => session.subscribe((wake = listener)),
    move(move: RaceMove) {
      const made = session.move(move);
      if (!made.ok || move.type !== 'start-round') return made;
      asked = session.view()?.round ?? asked;
      clock.clearTimeout(reminder);
      reminder = clock.setTimeout(() => {
        asked = -1;
        wake();
      }, ASK_AGAIN_MS);
      return made;
    },
  };
  const stop = attachBot(seat, clock, () => {
    const view = session.view();
    return view && decide({ ...view, mayStart: view.mayStart && view.round > asked }, options);
  });
  return () => {
    stop();
    clock.clearTimeout(reminder);
  };
}
