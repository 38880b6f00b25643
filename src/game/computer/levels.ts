import type { Cell } from '../cell';
import { randomFleet, type Fleet } from '../fleet';
import type { Random } from '../random';
import type { Rules } from '../rules';
import type { Waters } from '../waters';
import { huntAndTarget } from './hunt';

export const LEVELS = ['normal'] as const;
export type Level = (typeof LEVELS)[number];

/** A computer player is two pure functions. It is given the answers, and never a fleet. */
export interface Strategy {
  hide(rules: Rules, random: Random): Fleet;
  aim(waters: Waters, random: Random): Cell;
}

export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  normal: { hide: randomFleet, aim: huntAndTarget },
};
