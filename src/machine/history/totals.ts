import { RULES } from '../../game/rules';
import { sum } from '../../game/vector';
import type { HistoryTotals, MatchSummary } from '../api/history-view';

const TREND_POINTS = 30;

const mean = (values: readonly number[]): number => sum(values) / values.length;

function sankFiveShips({ result, reason, rules }: MatchSummary): boolean {
  return result === 'win' && reason === 'sunk' && RULES[rules].ships.length === 5;
}

/** The oldest games are the ones left over, so that the last point is always the latest form. */
function trendOf(newestFirst: readonly number[]): number[] {
  const size = Math.max(1, Math.ceil(newestFirst.length / TREND_POINTS));
  return Array.from({ length: Math.floor(newestFirst.length / size) }, (_, group) =>
    mean(newestFirst.slice(group * size, (group + 1) * size)),
  ).reverse();
}

export function totalsOf(newestFirst: readonly MatchSummary[]): HistoryTotals {
  const scored = newestFirst.filter(({ counts }) => counts);
  const shots = newestFirst.filter(sankFiveShips).map((record) => record.shots);
  return {
    games: newestFirst.length,
    wins: scored.filter(({ result }) => result === 'win').length,
    losses: scored.filter(({ result }) => result === 'lose').length,
    meanShots: shots.length > 0 ? mean(shots) : undefined,
    trend: trendOf(shots),
  };
}
