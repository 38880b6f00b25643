import { CELLS } from '../../src/game/cell';
import { has } from '../../src/game/cell-set';
import { STRATEGIES, sinkFleet, type Strategy } from '../../src/game/computer/strategy';
import { seaOf } from '../../src/game/odds/sea';
import { pick, seededRandom } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import type { Waters } from '../../src/game/shots';

/** People open anywhere and miss for a long time, which keeps all five ships in the count. */
const aimCasually: Strategy['aim'] = (waters, random) => {
  const { hits, known } = seaOf(waters);
  if (hits.length > 0) return STRATEGIES.normal.aim(waters, random);
  return pick(
    CELLS.filter((cell) => !has(known, cell)),
    random,
  );
};

export const EVERY_AIM = [aimCasually, ...Object.values(STRATEGIES).map(({ aim }) => aim)];

/** The position before each shot of each game. The aims take turns to play one. */
export function playGames(
  rules: Rules,
  aims: readonly Strategy['aim'][],
  gamesEach: number,
): Waters[][] {
  const turns = Array.from({ length: gamesEach }, () => aims).flat();
  return turns.map((aim, game) => {
    const random = seededRandom('odds bench', game);
    const fleet = STRATEGIES[game % 2 === 0 ? 'normal' : 'expert'].hide(rules, random);
    const shots = sinkFleet(aim, rules, fleet, random);
    return shots.map((_, count) => ({ rules, shots: shots.slice(0, count) }));
  });
}
