import { cleanText } from '../../../game/text';
import { percent } from '../output';
import type { ArenaOptions } from './options';
import { winRateOf, type ArenaStats, type WinRate } from './stats';

const GAMES_SHOWN = 20;

export interface ArenaResults {
  readonly figures: ArenaStats;
  readonly wins: number;
  readonly gamesPerSecond: number;
  /** Game by game, and only with `--learn`. */
  readonly shots?: number[];
  readonly results?: ('win' | 'lose')[];
}

export function jsonReport(options: ArenaOptions, outcome: ArenaResults): string {
  const { player, level, vs, rules } = options;
  const { figures, wins, ...rest } = outcome;
  const { games, msPerMove } = figures;
  return JSON.stringify({
    ...(player === undefined ? { level } : { player }),
    vs,
    rules,
    ...(vs ? { games, ...winRateOf(wins, games), msPerMove } : figures),
    ...rest,
  });
}

const describeShots = ({ mean, stderr, median, fewest, most }: ArenaStats): string =>
  `Shots   mean ${mean.toFixed(2)} ± ${stderr.toFixed(2)}, median ${String(median)}, ` +
  `from ${String(fewest)} to ${String(most)}`;

const describeWins = ({ wins, winRate, stderr, interval }: WinRate): string =>
  `Wins    ${String(wins)}, or ${percent(winRate)} ± ${percent(stderr)}; ` +
  `95% interval ${interval.map(percent).join(' to ')}`;

const describeSeries = (games: readonly (number | string)[]): string =>
  `In turn ${games.slice(0, GAMES_SHOWN).join(' ')}${games.length > GAMES_SHOWN ? ' …' : ''}`;

export function textReport(options: ArenaOptions, outcome: ArenaResults): string {
  const { player, level, vs, rules } = options;
  const { figures, wins, gamesPerSecond, shots, results = shots } = outcome;
  const { games, msPerMove } = figures;
  const name = player === undefined ? level : cleanText(player, 200);
  const count = (one: string, many: string): string =>
    `${String(games)} ${rules} ${games === 1 ? one : many}`;
  return [
    `${name} against ${vs ? `${vs} in ${count('match', 'matches')}` : count('fleet', 'fleets')}`,
    vs ? describeWins(winRateOf(wins, games)) : describeShots(figures),
    `A move  median ${String(msPerMove.p50)} ms, p99 ${String(msPerMove.p99)} ms, ` +
      `longest ${String(msPerMove.max)} ms`,
    `Speed   ${String(gamesPerSecond)} games a second`,
    ...(results ? [describeSeries(results)] : []),
  ].join('\n');
}
