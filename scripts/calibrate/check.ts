import { LEVELS } from '../../src/game/computer/levels';
import { randomFleet } from '../../src/game/fleet';
import { seededRandom } from '../../src/game/random';
import { calibrationFor } from '../../src/game/review/calibration';
import { expertGames, meanOf } from '../../src/game/review/par';
import type { Rules } from '../../src/game/rules';
import { sum } from '../../src/game/vector';
import type { Call, Hunts } from './matches';

const FLEETS = 10;

function errorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / values.length);
}

const withError = (values: readonly number[]): string =>
  `${meanOf(values).toFixed(1)} ± ${errorOf(values).toFixed(1)}`;

/** Luck should be about 0 for every level, and the margin of a grade well above a par's error. */
export function reportSkill(rules: Rules, hunts: Hunts): void {
  const { typicalPar, parMargin } = calibrationFor(rules);
  for (const level of LEVELS) {
    const over = withError(hunts[level].map(({ shots }) => shots.length - typicalPar));
    const skill = withError(hunts[level].map(({ costs }) => sum(costs)));
    const luck = withError(hunts[level].map((it) => it.shots.length - typicalPar - sum(it.costs)));
    console.log(`${rules.name} ${level}: over par ${over}, skill ${skill}, luck ${luck}`);
  }
  const random = seededRandom('check', 'par');
  const errors = Array.from({ length: FLEETS }, () =>
    errorOf(expertGames(rules, randomFleet(rules, random))),
  );
  const error = meanOf(errors).toFixed(1);
  console.log(`${rules.name} par: error ${error}, margin of a grade ${String(parMargin)}`);
}

/** Each position is called from both sides, so the chances under a half mirror these. */
export function reportCalls(rules: Rules, calls: readonly Call[]): void {
  const bands = [6, 7, 8, 9, 10].map((tenths) => {
    const band = calls.filter(({ chance }) => Math.round(chance * 10) === tenths);
    const percent = (key: keyof Call) => (meanOf(band.map((call) => call[key])) * 100).toFixed(0);
    return `${percent('chance')}% won ${percent('won')}%`;
  });
  console.log(`${rules.name} positions given ${bands.join(', ')}`);
}
