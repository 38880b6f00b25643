import { LEVELS, type Level } from '../../game/computer/levels';
import { RULES } from '../../game/rules';
import { sum } from '../../game/vector';
import type { HistoryTotals, LevelTally, MatchSummary } from '../api/history-view';

const TREND_POINTS = 30;

const mean = (values: readonly number[]): number => sum(values) / values.length;

function sankFiveShipsUnaided({ result, reason, rules, coached }: MatchSummary): boolean {
  return result === 'win' && reason === 'sunk' && RULES[rules].ships.length === 5 && !coached;
}

/** The oldest games are the ones left over, so that the last point is always the latest form. */
function trendOf(newestFirst: readonly number[]): number[] {
  const size = Math.max(1, Math.ceil(newestFirst.length / TREND_POINTS));
  return Array.from({ length: Math.floor(newestFirst.length / size) }, (_, group) =>
    mean(newestFirst.slice(group * size, (group + 1) * size)),
  ).reverse();
}

function tallyOf(scored: readonly MatchSummary[]): LevelTally {
  const wins = scored.filter(({ result }) => result === 'win');
  return {
    wins: wins.length,
    losses: scored.filter(({ result }) => result === 'lose').length,
    coachedWins: wins.filter(({ coached }) => coached).length,
  };
}

export function totalsOf(newestFirst: readonly MatchSummary[]): HistoryTotals {
  const scored = newestFirst.filter(({ counts }) => counts);
  const shots = newestFirst.filter(sankFiveShipsUnaided).map((record) => record.shots);
  const { wins, losses } = tallyOf(scored);
  const against = (level: Level) => [level, tallyOf(scored.filter((one) => one.level === level))];
  return {
    games: newestFirst.length,
    wins,
    losses,
    levels: Object.fromEntries(LEVELS.map(against)) as HistoryTotals['levels'],
    meanShots: shots.length > 0 ? mean(shots) : undefined,
    trend: trendOf(shots),
  };
}
