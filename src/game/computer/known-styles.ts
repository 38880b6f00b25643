import { remembered } from '../remembered';
import type { Rules } from '../rules';
import type { Hull } from '../ship';
import { EVEN, LENGTHS, weighBerths } from './berth-weights';
import { isOnBorder, weighByFolds } from './fold';
import type { Factors, Habit, Style } from './style';
import { tuningFor } from './tuning';
import { Wrecks } from './wrecks';

export interface KnownStyle {
  readonly style: Style;
  /** Its share at a first meeting. */
  readonly atFirst: number;
  /** Its share of the habits that an opponent may take up. */
  readonly asHabit: number;
}

/**
 * The shares at a first meeting; the rest is pure chance. More of any of them sinks such fleets
 * sooner and uniform ones later, and these are about the most that keep uniform ones under 44.1 shots.
 */
const PEOPLE = 0.24;
const POCKETS = 0.08;
const BORDER = 0.002;

const forEveryLength = (factors: readonly number[]): Factors => LENGTHS.map(() => factors);

/**
 * A short ship in a lane between another ship and the edge, where few berths cross, is otherwise the
 * last to be found. The fleets that last longest against a search by the odds often have one.
 */
const IN_POCKETS: Factors = [[], [0, 60, 60, 60, 40, 8, 1.5], [0, 6, 6, 6, 6, 2]];

/** The ways of hiding that the expert knows of before it has met anyone. Pure chance is first. */
export function knownStyles({ touching }: Rules): KnownStyle[] {
  const likePeople = weighByFolds(tuningFor(touching).people);
  const border = weighBerths(({ cells }) => {
    if (cells.every(isOnBorder)) return 1;
    return cells.some(isOnBorder) ? 0.05 : 0;
  });
  // A gap of 1 is touching. Where that is forbidden, ships are at their closest with a gap of 2.
  const clumped = forEveryLength(touching ? [0, 1, 0.25, 0.05, 0.01, 0] : [0, 0, 1, 0.1, 0.01, 0]);
  const apart = forEveryLength([0, 0, 1, 1, 1, 1]);
  const underAnyRules = [
    { style: { places: EVEN }, atFirst: 1 - PEOPLE - POCKETS - BORDER, asHabit: 0.3 },
    { style: { places: likePeople }, atFirst: PEOPLE, asHabit: 0.1 },
    { style: { places: border }, atFirst: BORDER, asHabit: 0.05 },
    { style: { places: EVEN, spacing: clumped }, atFirst: 0, asHabit: 0.05 },
  ];
  if (!touching) return underAnyRules;
  return [
    ...underAnyRules,
    { style: { places: EVEN, shelter: IN_POCKETS }, atFirst: POCKETS, asHabit: 0.08 },
    ...[EVEN, likePeople, border].map((places) => ({
      style: { places, spacing: apart },
      atFirst: 0,
      asHabit: 0.04,
    })),
  ];
}

/** The habits of keeping to each of these styles. The first style is pure chance. */
export function styleHabits(rules: Rules, styles: readonly Style[]): Habit[] {
  // The same fleets come up again before each game, and weighing one takes as long as several shots.
  const likelihoodsOf = remembered((fleet: readonly Hull[]): readonly number[] => {
    let likelihoods = styles.map(() => 1);
    let wrecks = new Wrecks(rules);
    for (const hull of fleet) {
      const chances = wrecks.chancesOf(styles, hull);
      likelihoods = likelihoods.map((so, index) => so * (chances[index] ?? 0));
      wrecks = wrecks.with(hull);
    }
    return likelihoods;
  });

  return styles.map((style, index) => ({
    see: () => undefined,
    evidence(fleet) {
      const likelihoods = likelihoodsOf(fleet);
      return (likelihoods[index] ?? 0) / (likelihoods[0] ?? 1);
    },
    guesses: () => [{ style, share: 1 }],
  }));
}
