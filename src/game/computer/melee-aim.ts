import { CELLS, CELL_COUNT, type Cell } from '../cell';
import { MELEE_RULES } from '../melee/battle';
import { seaOf } from '../odds/sea';
import { pick, type Random } from '../random';
import { marksOf, type Shot } from '../shots';
import { add, at } from '../vector';
import { GOOD_ENOUGH } from './hard';
import { aimEasy, aimNormal } from './hunt';
import type { Level } from './levels';
import { surveyOf } from './survey';

/** The answers so far on each rival's board that is still afloat. */
type Boards = readonly (readonly Shot[])[];

type Aim = (boards: Boards, random: Random) => Cell;

/** Sums this close are the same position seen in a mirror, give or take rounding. */
const AS_GOOD = 1 - 1e-6;

const watersOf = (shots: readonly Shot[]) => ({ rules: MELEE_RULES, shots });

/** For each cell, about how many of the boards a pick there would hit. */
function expectedHits(boards: Boards): Float64Array {
  const hits = new Float64Array(CELL_COUNT);
  for (const shots of boards) {
    const { chance } = surveyOf(seaOf(watersOf(shots)));
    for (const cell of CELLS) add(hits, cell, at(chance, cell));
  }
  return hits;
}

/** Any cell that is unexplored somewhere, and has this share of the best one's expected hits. */
const aimAtAll =
  (share: number): Aim =>
  (boards, random) => {
    const hits = expectedHits(boards);
    const marks = boards.map(marksOf);
    const open = CELLS.filter((cell) => marks.some((board) => board[cell] === 'unexplored'));
    const enough = share * Math.max(...open.map((cell) => at(hits, cell)));
    const good = open.filter((cell) => at(hits, cell) >= enough);
    return pick(good, random);
  };

const AIMS: Readonly<Record<Level, Aim>> = {
  easy: (boards, random) => aimEasy(watersOf(pick(boards, random)), random),
  normal(boards, random) {
    const wounded = boards.filter((shots) => marksOf(shots).includes('hit'));
    return aimNormal(watersOf(pick(wounded.length > 0 ? wounded : boards, random)), random);
  },
  hard: aimAtAll(GOOD_ENOUGH),
  expert: aimAtAll(AS_GOOD),
};

/**
 * A pick lands on every rival's board. The lower levels look at one of them, as in a match, and the
 * higher ones at all. Nothing, if there is no cell on which a pick could land.
 */
export function aimInMelee(level: Level, boards: Boards, random: Random): Cell | undefined {
  const open = boards.filter((shots) => marksOf(shots).includes('unexplored'));
  return open.length > 0 ? AIMS[level](open, random) : undefined;
}
