import { CELLS, besides, columnOf, rowOf, type Cell } from '../cell';
import { has } from '../cell-set';
import { extendsLine, seaOf, type Sea } from '../odds/sea';
import type { Random } from '../random';
import type { Waters } from '../shots';
import { choose } from './choose-cell';
import { poorestCells, mostOpenCells } from './poor-shots';

/** How often `normal` strays from its checkerboard. */
const STRAYING = 0.4;
/** How often `easy` turns to a hit, where ships may not touch. */
const HEEDING = 0.1;

function around(cells: readonly Cell[], { known }: Sea): Cell[] {
  return [...new Set(cells.flatMap(besides))].filter((cell) => !has(known, cell));
}

/**
 * Tries the cells beside a hit, and otherwise keeps close to its misses, as a beginner does. Where
 * ships may not touch that is nearly as good as anything, so it has to go out of its way.
 */
export function aimEasy(waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  if (!sea.touching) {
    const heeded = random() < HEEDING ? sea.hits : [];
    return choose(waters, sea, [() => around(heeded, sea), () => poorestCells(sea)], random);
  }
  const misses = waters.shots.flatMap(({ cell, result }) => (result === 'miss' ? cell : []));
  const tiers = [() => around(sea.hits, sea), () => around(misses, sea)];
  return choose(waters, sea, tiers, random);
}

/** Hunts mostly on a checkerboard, tries the cells beside a hit, and follows a line to its ends. */
export function aimNormal(waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  const near = around(sea.hits, sea);
  const strays = random() < STRAYING;
  const inPattern = (cell: Cell): boolean => strays || (rowOf(cell) + columnOf(cell)) % 2 === 0;
  const tiers = [
    () => near.filter((cell) => extendsLine(sea, cell)),
    () => near,
    () => (sea.touching ? [] : mostOpenCells(sea)),
    () => CELLS.filter((cell) => inPattern(cell) && !has(sea.known, cell)),
  ];
  return choose(waters, sea, tiers, random);
}
