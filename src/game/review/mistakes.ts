import { besides, type Cell } from '../cell';
import { extendsLine } from '../odds/sea';
import type { Rules } from '../rules';
import type { Shot } from '../shots';
import { sum } from '../vector';
import { costOf, departuresOf, isBesideHit, type Departure } from './skill';

const MISTAKES = ['no-room', 'broke-line', 'left-wounded', 'beside-miss', 'little-room'] as const;
export type Mistake = (typeof MISTAKES)[number];

/** A shot is a mistake only if it gave up this share of the better cell's chance. */
const CLEARLY_WORSE = 0.4;
/** A kind of mistake is named only if it cost this many shots over the game. */
const WORTH_A_LESSON = 0.25;

export interface JudgedShot {
  /** In shots. */
  readonly cost: number;
  /** Where to have fired instead. Missing if the expert might have fired the same shot. */
  readonly better?: Cell;
  readonly mistake?: Mistake;
}

/** Every time that one player made one kind of mistake. */
export interface Lesson {
  readonly mistake: Mistake;
  /** Indexes, in the order fired. */
  readonly shots: readonly number[];
  readonly cost: number;
}

/** A mistake is named only where the better cell shows its cure. */
function mistakeOf(departure: Departure, earlier: readonly Shot[]): Mistake | undefined {
  const { sea, cell, better, hopeless, shortfall } = departure;
  if (hopeless) return 'no-room';
  if (shortfall < CLEARLY_WORSE) return undefined;
  if (extendsLine(sea, better) && !extendsLine(sea, cell)) return 'broke-line';
  if (isBesideHit(sea, better) && !isBesideHit(sea, cell)) return 'left-wounded';
  const missesBeside = (near: Cell): number =>
    earlier.filter((shot) => shot.result === 'miss' && besides(near).includes(shot.cell)).length;
  const searching = sea.hits.length === 0;
  return searching && missesBeside(cell) > missesBeside(better) ? 'beside-miss' : 'little-room';
}

/** The costliest first. */
export function lessonsOf(judged: readonly JudgedShot[]): Lesson[] {
  return MISTAKES.map((mistake) => {
    const shots = judged.flatMap((shot, index) => (shot.mistake === mistake ? [index] : []));
    return { mistake, shots, cost: sum(shots.map((index) => judged[index]?.cost ?? 0)) };
  })
    .filter(({ cost }) => cost >= WORTH_A_LESSON)
    .sort((a, b) => b.cost - a.cost);
}

/** A poor shot that hit has its cost like any other, but would make a confusing lesson. */
export function judgeShots(rules: Rules, shots: readonly Shot[]): JudgedShot[] {
  const judged = departuresOf(rules, shots).map((departure, index) => ({
    cost: costOf(rules, departure),
    better: departure?.better,
    mistake:
      departure && shots[index]?.result === 'miss'
        ? mistakeOf(departure, shots.slice(0, index))
        : undefined,
  }));
  const taught = lessonsOf(judged).flatMap((lesson) => lesson.shots);
  return judged.map((shot, index) =>
    taught.includes(index) ? shot : { ...shot, mistake: undefined },
  );
}
