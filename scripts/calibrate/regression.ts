import { weigh } from '../../src/game/review/calibration';
import { sum } from '../../src/game/vector';

export interface Sample {
  readonly terms: readonly number[];
  readonly value: number;
  readonly weight: number;
}

const PASSES = 20_000;

/** Weighted least squares with no coefficient below `least`, by coordinate descent. */
export function regress(samples: readonly Sample[], least = -Infinity): number[] {
  const columns = [...(samples[0]?.terms.keys() ?? [])];
  const moment = (column: number, other: (sample: Sample) => number): number =>
    sum(samples.map((sample) => sample.weight * (sample.terms[column] ?? 0) * other(sample)));
  const equations = columns.map((column) => ({
    row: columns.map((other) => moment(column, ({ terms }) => terms[other] ?? 0)),
    target: moment(column, ({ value }) => value),
  }));
  const fitted = columns.map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [column, { row, target }] of equations.entries()) {
      const change = (target - weigh(row, fitted)) / (row[column] ?? 1);
      fitted[column] = Math.max(least, (fitted[column] ?? 0) + change);
    }
  }
  return fitted.map((coefficient) => Number(coefficient.toFixed(3)));
}
