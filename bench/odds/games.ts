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

const AIMS = [aimCasually, ...Object.values(STRATEGIES).map(({ aim }) => aim)];

/** The position before each shot, in games by a casual player and by every level. */
export function playGames(rules: Rules, gamesEach: number): Waters[][] {
  return Array.from({ length: gamesEach * AIMS.length }, (_, game) => {
    const random = seededRandom('odds bench', game);
    const fleet = STRATEGIES[game % 2 === 0 ? 'normal' : 'expert'].hide(rules, random);
    const shots = sinkFleet(AIMS[game % AIMS.length] ?? aimCasually, rules, fleet, random);
    return shots.map((_, count) => ({ rules, shots: shots.slice(0, count) }));
  });
}
