import type { Level } from '../src/game/computer/levels';
import { STRATEGIES, sinkFleet } from '../src/game/computer/strategy';
import { randomFleet } from '../src/game/fleet';
import { oddsOf } from '../src/game/odds/odds';
import { seededRandom } from '../src/game/random';
import { RULES, type Rules } from '../src/game/rules';
import { sum } from '../src/game/vector';
import { median, percentile, report } from './figures';

/** The time for every position of each game. */
function timeGames(rules: Rules, levels: readonly Level[], gamesEach: number): number[][] {
  const random = seededRandom('odds bench');
  return levels.flatMap((level) =>
    Array.from({ length: gamesEach }, () => {
      const shots = sinkFleet(STRATEGIES[level].aim, rules, randomFleet(rules, random), random);
      return shots.map((_, count) => {
        const started = performance.now();
        oddsOf({ rules, shots: shots.slice(0, count) });
        return performance.now() - started;
      });
    }),
  );
}

for (const [name, games] of [
  ['exact', timeGames(RULES.classic, ['easy', 'normal', 'expert'], 10)],
  ['sampled', timeGames(RULES.russian, ['normal'], 5)],
] as const) {
  const positions = games.flat();
  const typical = `median ${median(positions).toFixed(2)} ms of ${String(positions.length)}`;
  report(`${name}: a position, p99`, percentile(positions, 99), 150, ' ms', typical);
  report(`${name}: a whole game, median`, median(games.map(sum)) / 1000, 1, ' s');
}
