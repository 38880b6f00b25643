import { STRATEGIES, sinkFleet } from '../computer/strategy';
import { formatFleet, type Fleet } from '../fleet';
import { seededRandom } from '../random';
import type { Rules } from '../rules';
import { answerShot, shipsLeft, type Shot } from '../shots';
import { sum } from '../vector';
import { calibrationFor } from './calibration';

/** One game at a fleet varies by about 7 shots, so the mean of these is good to under one. */
const PAR_GAMES = 100;
const FINISHING_GAMES = 40;

export const toTenths = (value: number): number => Math.round(value * 10) / 10;
export const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** The shots that the expert takes in game after game at a fleet that it has not met, seeded by it. */
export function expertGames(rules: Rules, fleet: Fleet): number[] {
  return Array.from({ length: PAR_GAMES }, (_, game) => {
    const random = seededRandom('review', formatFleet(fleet), game);
    return sinkFleet(STRATEGIES.expert.aim, rules, fleet, random).length;
  });
}

/** The shots that the expert usually needs for a fleet: the same figure wherever it is shown. */
export const parOf = (rules: Rules, fleet: Fleet): number =>
  toTenths(meanOf(expertGames(rules, fleet)));

/** The shots that the expert usually needs to finish a hunt that it takes over. */
export function shotsToFinish(rules: Rules, fleet: Fleet, fired: readonly Shot[]): number {
  const random = seededRandom('finish', formatFleet(fleet));
  const games = Array.from({ length: FINISHING_GAMES }, () => {
    const shots = [...fired];
    while (shipsLeft({ rules, shots }) > 0) {
      shots.push(answerShot(fleet, shots, STRATEGIES.expert.aim({ rules, shots }, random)));
    }
    return shots.length - fired.length;
  });
  return toTenths(meanOf(games));
}

/** In tenths of a shot, `par + skillCost + luckCost` is exactly `fired + toFinish`. */
export interface Score {
  readonly par: number;
  readonly skillCost: number;
  /** Good luck saves shots, and so is negative. */
  readonly luckCost: number;
  readonly fired: number;
  /** 0 if the fleet was sunk. */
  readonly toFinish: number;
}

/** Luck is whatever part of the distance from par the player's aim does not explain. */
export function scoreOf(known: Omit<Score, 'luckCost'>): Score {
  const skillCost = toTenths(known.skillCost);
  const luckCost = toTenths(known.fired + known.toFinish - known.par - skillCost);
  return { ...known, skillCost, luckCost };
}

/** How long a fleet lasts against the expert, beside a random one. */
export interface PlacementGrade {
  readonly grade: 'weak' | 'typical' | 'strong';
  readonly lasts: number;
  readonly typical: number;
}

export function gradePlacement(rules: Rules, par: number): PlacementGrade {
  const { typicalPar: typical, parMargin } = calibrationFor(rules);
  const lead = par - typical;
  const grade = lead > parMargin ? 'strong' : lead < -parMargin ? 'weak' : 'typical';
  return { grade, lasts: par, typical };
}
