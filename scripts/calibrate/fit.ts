import { LEVELS } from '../../src/game/computer/levels';
import { randomFleet } from '../../src/game/fleet';
import { seededRandom } from '../../src/game/random';
import { weigh, type FleetCalibration } from '../../src/game/review/calibration';
import { huntOf, termsOf, wasteOf } from '../../src/game/review/forecast';
import { meanOf, parOf, toTenths } from '../../src/game/review/par';
import { departuresOf } from '../../src/game/review/skill';
import { sharpen } from '../../src/game/review/win-chance';
import type { Rules } from '../../src/game/rules';
import { sum } from '../../src/game/vector';
import type { Call, Hunts } from './matches';
import { FLAWED_PLAYERS, huntsBy } from './players';
import { regress } from './regression';

/** Labelled apart from the check's games, which are therefore never fitted to. */
export const FITTING = 'calibration';
/** The levels matter more than the flawed players, since people play more like them. */
const LEVEL_WEIGHT = 5;
/** Half of a normal distribution is within this many standard deviations of its mean. */
const QUARTILE = 0.6745;

export function fitPar(rules: Rules, games: number) {
  const typical = meanOf(huntsBy('expert', rules, games * 3, FITTING).map(({ length }) => length));
  const random = seededRandom(FITTING, 'par');
  const pars = Array.from({ length: games / 25 }, () => parOf(rules, randomFleet(rules, random)));
  const deviation = Math.sqrt(meanOf(pars.map((par) => (par - typical) ** 2)));
  return { typicalPar: toTenths(typical), parMargin: toTenths(deviation * QUARTILE) };
}

/**
 * Prices the faults so that each player's add up to what that player loses to the expert. It fits
 * means and not games: an unlucky game is long, and has more faults without their being the cause.
 */
export function fitFaultCosts(rules: Rules, games: number, typicalPar: number): number[] {
  const levels = LEVELS.filter((level) => level !== 'expert');
  const samples = [...levels, ...FLAWED_PLAYERS].map((player) => {
    const hunts = huntsBy(player, rules, games, FITTING);
    const departures = hunts.flatMap((shots) => departuresOf(rules, shots));
    const priced = departures.flatMap((one) => (one && !one.hopeless ? [one.faults] : []));
    const hopeless = departures.filter((one) => one?.hopeless).length / games;
    return {
      terms: (priced[0] ?? []).map((_, at) => sum(priced.map((one) => one[at] ?? 0)) / games),
      value: meanOf(hunts.map(({ length }) => length)) - typicalPar - hopeless,
      weight: FLAWED_PLAYERS.includes(player) ? 1 : LEVEL_WEIGHT,
    };
  });
  return regress(samples, 0);
}

export function fitMisses(
  rules: Rules,
  hunts: Hunts,
): Pick<FleetCalibration, 'missMean' | 'missVariance'> {
  const samples = Object.values(hunts)
    .flat()
    .flatMap(({ shots, costs }, game) =>
      shots.flatMap((_, fired) => {
        // Neighbouring positions say much the same.
        if ((fired + game) % 4 > 0) return [];
        const hunt = huntOf({ rules, shots: shots.slice(0, fired) });
        const value = shots.length - fired - hunt.hits;
        // A miss more or less decides more matches when there is little left to search.
        const weight = 1 / (1 + (hunt.signs[0] ?? 0));
        return [{ terms: termsOf(hunt, wasteOf(costs)), value, weight }];
      }),
    );
  const missMean = regress(samples);
  const errors = samples.map(({ terms, value, weight }) => ({
    terms,
    value: (value - weigh(terms, missMean)) ** 2,
    weight: weight ** 2,
  }));
  return { missMean, missVariance: regress(errors) };
}

/** The power under which what happened was likeliest. */
export function fitConfidence(calls: readonly Call[]): number {
  const winners = calls.filter(({ won }) => won === 1);
  const fits = Array.from({ length: 21 }, (_, step) => (10 + step) / 20).map((power) => ({
    power,
    fit: sum(winners.map(({ chance }) => Math.log(sharpen(chance, power)))),
  }));
  return fits.reduce((best, next) => (next.fit > best.fit ? next : best)).power;
}
