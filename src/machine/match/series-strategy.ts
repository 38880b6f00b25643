import { GAMES_REMEMBERED, type PastGame } from '../../game/computer/memory';
import type { Strategy } from '../../game/computer/strategy';
import { otherSeat } from '../../game/turn';
import type { MatchSession } from './mode';
import { pastGameOf } from './past-game';

/** The strategy of a player who has played these games against its opponent, oldest first. */
export type Learner = (past: readonly PastGame[]) => Strategy;

/**
 * A bot's strategy, which takes in each match of its series as it ends, until the session closes.
 * `earlier` are the matches before the one that the session is at.
 */
export function seriesStrategy(
  session: MatchSession,
  learner: Learner,
  earlier: readonly PastGame[],
): Strategy {
  let past = earlier;
  let strategy = learner(past);
  let lastLearnt: number | undefined;

  function learn(): void {
    const match = session.state?.context;
    if (!match || match.transcript.number === lastLearnt) return;
    const game = pastGameOf(match, otherSeat(match.seat));
    if (!game) return;
    lastLearnt = match.transcript.number;
    past = [...past, game].slice(-GAMES_REMEMBERED);
    strategy = learner(past);
  }

  learn();
  session.subscribe(learn);
  return {
    hide: (rules, random) => strategy.hide(rules, random),
    aim: (waters, random) => strategy.aim(waters, random),
  };
}
