import type { Answer, Reveal } from '../../game/commitment';
import { STRATEGIES, sinkFleet } from '../../game/computer/strategy';
import { checkFleet, formatFleet, type Fleet } from '../../game/fleet';
import { canCount } from '../../game/odds/exact';
import { oddsOf } from '../../game/odds/odds';
import { seaOf } from '../../game/odds/sea';
import { seededRandom } from '../../game/random';
import { rate, rateShot } from '../../game/review/rating';
import type { Rules } from '../../game/rules';
import { shotOf } from '../../game/transcript';
import { sum } from '../../game/vector';
import type { PlayerShotsView } from '../api/history-view';
import { revealedShips } from '../match/to-view';

const EXPERT_RUNS = 20;

/** One player's shots at one fleet, in a record of any kind. */
export interface Shooting {
  readonly rules: Rules;
  readonly name: string;
  readonly answers: readonly Answer[];
  readonly reveal?: Reveal;
}

/** Seeded by the fleet, so that it is the same figure wherever it is shown. */
export function expertShotsAt(rules: Rules, fleet: Fleet): number {
  const runs = Array.from({ length: EXPERT_RUNS }, (_, run) => {
    const random = seededRandom('review', formatFleet(fleet), run);
    return sinkFleet(STRATEGIES.expert.aim, rules, fleet, random).length;
  });
  return sum(runs) / EXPERT_RUNS;
}

export const isExact = (rules: Rules): boolean => canCount(seaOf({ rules, shots: [] }));

export function unrated({ rules, name, answers, reveal }: Shooting): PlayerShotsView {
  return {
    name,
    shots: answers.map((answer) => shotOf(rules, answer)),
    fleet: revealedShips(rules, { reveal }),
    rated: [],
    heat: [],
  };
}

/** One more shot is rated each time, and then the shooting as a whole. */
export function* rateShots(shooting: Shooting): Generator<PlayerShotsView> {
  const { rules, reveal } = shooting;
  const start = unrated(shooting);
  let { rated, heat } = start;
  for (const [index, shot] of start.shots.entries()) {
    const earlier = start.shots.slice(0, index);
    const odds = oddsOf({ rules, shots: earlier });
    rated = [...rated, rateShot(earlier, shot, odds)];
    heat = [...heat, odds.cells.map((chance) => Math.round(chance * 1000) / 1000)];
    yield { ...start, rated, heat };
  }
  const fleet = reveal && checkFleet(rules, reveal.ships);
  const expertShots = fleet?.ok ? expertShotsAt(rules, fleet.value) : undefined;
  yield { ...start, rated, heat, rating: rate(rated, isExact(rules)), expertShots };
}
