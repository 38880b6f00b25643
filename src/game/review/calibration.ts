import type { Rules, RulesName } from '../rules';
import stored from './calibration.json' with { type: 'json' };

/** What `npm run calibrate` measures for one kind of fleet. */
export interface FleetCalibration {
  /** The shots that each of a shot's faults costs. */
  readonly faultCosts: readonly number[];
  /** The weights of a position's signs in the mean of the misses to come, and in their variance. */
  readonly missMean: readonly number[];
  readonly missVariance: readonly number[];
  /** The shots that the expert needs for a random fleet. */
  readonly typicalPar: number;
  /** Half of all random fleets have a par within this of the typical one. */
  readonly parMargin: number;
}

export interface Calibration extends Readonly<Record<'classic' | 'russian', FleetCalibration>> {
  /** The power to which the odds of winning are raised, so that they come true as often as they say. */
  readonly confidence: Readonly<Record<RulesName, number>>;
}

export const CALIBRATION: Calibration = stored;

export const calibrationFor = ({ touching }: Rules): FleetCalibration =>
  CALIBRATION[touching ? 'classic' : 'russian'];

export const weigh = (values: readonly number[], weights: readonly number[]): number =>
  values.reduce((total, value, index) => total + value * (weights[index] ?? 0), 0);
