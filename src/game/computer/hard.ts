import { CELLS, type Cell } from '../cell';
import { seaOf } from '../odds/sea';
import type { Random } from '../random';
import { at, largest } from '../vector';
import type { Waters } from '../shots';
import { choose, type Tier } from './choose-cell';
import { surveyOf } from './survey';

/** Any cell with this share of the likeliest one's chance is good enough. */
export const GOOD_ENOUGH = 0.6;

/** Counts where the ships can still lie, and fires at one of the likelier cells. */
export function aimHard(waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  const { chance } = surveyOf(sea);
  const above =
    (floor: number): Tier =>
    () =>
      CELLS.filter((cell) => at(chance, cell) > floor);
  return choose(waters, sea, [above(largest(chance) * GOOD_ENOUGH), above(0)], random);
}
