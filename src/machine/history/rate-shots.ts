import type { Answer, Reveal } from '../../game/commitment';
import { checkFleet, type Fleet } from '../../game/fleet';
import { canCount } from '../../game/odds/exact';
import { oddsOf } from '../../game/odds/odds';
import { seaOf } from '../../game/odds/sea';
import { judgeShots, lessonsOf } from '../../game/review/mistakes';
import {
  expertGames,
  gradePlacement,
  meanOf,
  scoreOf,
  shotsToFinish,
  toTenths,
} from '../../game/review/par';
import { rate, rateShot } from '../../game/review/rating';
import type { Rules } from '../../game/rules';
import { answerShot } from '../../game/shots';
import { shotOf } from '../../game/transcript';
import { sum } from '../../game/vector';
import type { PlayerShotsView } from '../api/history-view';
import { revealedShips } from '../match/to-view';

/** How many of par's games `expertShots` is the mean of. */
const EXPERT_SHOTS_GAMES = 20;

/** One player's shots at one fleet, in a record of any kind. */
export interface Shooting {
  readonly rules: Rules;
  readonly name: string;
  readonly answers: readonly Answer[];
  readonly reveal?: Reveal;
  /** The expert strays from its first-meeting shots only because it has learned its opponent. */
  readonly byExpert?: boolean;
}

export const isExact = (rules: Rules): boolean => canCount(seaOf({ rules, shots: [] }));

/** All that is quick to work out. */
export function unrated({ rules, name, answers, reveal, byExpert }: Shooting): PlayerShotsView {
  const shots = answers.map((answer) => shotOf(rules, answer));
  const judged = byExpert ? shots.map(() => ({ cost: 0 })) : judgeShots(rules, shots);
  return {
    name,
    shots,
    fleet: revealedShips(rules, { reveal }),
    judged,
    lessons: lessonsOf(judged),
    skillCost: toTenths(sum(judged.map(({ cost }) => cost))),
    rated: [],
    heat: [],
  };
}

function withPar(rules: Rules, fleet: Fleet, view: PlayerShotsView): PlayerShotsView {
  const { shots, skillCost } = view;
  const games = expertGames(rules, fleet);
  const par = toTenths(meanOf(games));
  const expertShots = meanOf(games.slice(0, EXPERT_SHOTS_GAMES));
  const graded = { ...view, expertShots, fleetGrade: gradePlacement(rules, par) };
  const honest = shots.every(
    ({ cell, result }, index) => answerShot(fleet, shots.slice(0, index), cell).result === result,
  );
  if (shots.length === 0 || !honest) return graded;
  // A sinking may still have named the wrong ship, so the expert is given the true answers.
  const answered = shots.map(({ cell }, index) => answerShot(fleet, shots.slice(0, index), cell));
  const toFinish = shotsToFinish(rules, fleet, answered);
  return { ...graded, score: scoreOf({ par, skillCost, fired: shots.length, toFinish }) };
}

/** The score comes first, then one more shot's odds each time, and last the rating of them all. */
export function* rateShots(
  { rules, reveal }: Shooting,
  start: PlayerShotsView,
): Generator<PlayerShotsView> {
  const fleet = reveal && checkFleet(rules, reveal.ships);
  const scored = fleet?.ok ? withPar(rules, fleet.value, start) : start;
  yield scored;
  let { rated, heat } = start;
  for (const [index, shot] of start.shots.entries()) {
    const earlier = start.shots.slice(0, index);
    const odds = oddsOf({ rules, shots: earlier });
    rated = [...rated, rateShot(earlier, shot, odds)];
    heat = [...heat, odds.cells.map((chance) => Math.round(chance * 1000) / 1000)];
    yield { ...scored, rated, heat };
  }
  yield { ...scored, rated, heat, rating: rate(rated, isExact(rules)) };
}
