import { CELL_COUNT } from '../../../game/cell';
import { add, sum } from '../../../game/vector';

/** Times are counted to the microsecond up to this many; only `max` tells of longer ones. */
const TIME_BUCKETS = 100_000;

export interface ArenaStats {
  readonly games: number;
  readonly mean: number;
  readonly median: number;
  /** The standard error of the mean. */
  readonly stderr: number;
  readonly fewest: number;
  readonly most: number;
  readonly msPerMove: { readonly p50: number; readonly p99: number; readonly max: number };
}

/** The value that is `rank`-th from the lowest, counted from 1. */
function nth(counts: Float64Array, rank: number): number {
  let seen = 0;
  return counts.findIndex((count) => (seen += count) >= rank);
}

/** Counts instead of lists, so that any number of games takes the same memory. */
export class ArenaTally {
  private readonly shots = new Float64Array(CELL_COUNT + 1);
  private readonly times = new Float64Array(TIME_BUCKETS);
  private slowest = 0;

  addGame(shots: number): void {
    add(this.shots, shots, 1);
  }

  addMove(ms: number): void {
    add(this.times, Math.min(Math.round(ms * 1000), TIME_BUCKETS - 1), 1);
    this.slowest = Math.max(this.slowest, ms);
  }

  figures(): ArenaStats {
    const { shots, times } = this;
    const games = sum(shots);
    const mean = sum(shots.map((count, value) => count * value)) / games;
    const squares = sum(shots.map((count, value) => count * (value - mean) ** 2));
    const time = (share: number): number => nth(times, Math.ceil(sum(times) * share)) / 1000;
    return {
      games,
      mean,
      median: (nth(shots, Math.ceil(games / 2)) + nth(shots, Math.floor(games / 2) + 1)) / 2,
      stderr: games > 1 ? Math.sqrt(squares / (games - 1) / games) : 0,
      fewest: nth(shots, 1),
      most: nth(shots, games),
      msPerMove: { p50: time(0.5), p99: time(0.99), max: Math.round(this.slowest * 1000) / 1000 },
    };
  }
}

export interface WinRate {
  readonly wins: number;
  readonly winRate: number;
  /** The standard error of the rate. */
  readonly stderr: number;
  /** Wilson's 95% interval, which keeps a width when every match went the same way. */
  readonly interval: readonly [number, number];
}

const Z_95 = 1.96;

export function winRateOf(wins: number, games: number): WinRate {
  const winRate = wins / games;
  const variance = (winRate * (1 - winRate)) / games;
  const pull = Z_95 ** 2 / games;
  const middle = (winRate + pull / 2) / (1 + pull);
  const reach = (Z_95 * Math.sqrt(variance + pull / (4 * games))) / (1 + pull);
  const interval = [Math.max(0, middle - reach), Math.min(1, middle + reach)] as const;
  return { wins, winRate, stderr: Math.sqrt(variance), interval };
}
