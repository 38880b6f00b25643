import { sentence, type Sentence } from '../../../game/sentence';
import type { PlayerShotsView } from '../../../machine/api/history-view';
import { formatDecimal } from '../../text/format';

/** The totals before the first shot and after each one. */
export function runningTotals(values: readonly number[]): number[] {
  let total = 0;
  return [0, ...values.map((value) => (total += value))];
}

export const hitsOf = ({ shots }: PlayerShotsView): number[] =>
  runningTotals(shots.map(({ result }) => Number(result !== 'miss')));

export const expectedOf = ({ rated }: PlayerShotsView): number[] =>
  runningTotals(rated.map(({ chance }) => chance));

/** A line through running totals in a box of 100 by 100. It runs along the top if it must. */
export function lineOf(totals: readonly number[], columns: number, top: number): string {
  const point = (total: number, shots: number): string =>
    [(shots / columns) * 100, Math.max(0, 100 - (total / top) * 100)]
      .map((value) => String(Number(value.toFixed(2))))
      .join();
  return totals.map(point).join(' ');
}

export function describeHits(player: Sentence, shooting: PlayerShotsView): Sentence {
  const { shots, rating } = shooting;
  const counts = { player, hits: hitsOf(shooting).at(-1) ?? 0, shots: shots.length };
  if (!rating) return sentence('review.chart.hits-spoken', counts);
  const expected = formatDecimal(rating.expectedHits);
  return sentence('review.chart.rated-hits-spoken', { ...counts, expected });
}
