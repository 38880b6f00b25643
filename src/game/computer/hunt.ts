import { CELLS, besides, columnOf, rowOf, step, type Cell } from '../cell';
import { has } from '../cell-set';
import { seaOf, type Sea } from '../odds/sea';
import type { Random } from '../random';
import type { Waters } from '../waters';
import { choose } from './choice';

/** How often `easy` forgets its hits for a shot, and `normal` strays from its checkerboard. */
const FORGETFULNESS = 0.55;
const STRAYING = 0.4;

function around(cells: readonly Cell[], { known }: Sea): Cell[] {
  return [...new Set(cells.flatMap(besides))].filter((cell) => !has(known, cell));
}

function extendsLine({ hits }: Sea, cell: Cell): boolean {
  return besides(cell).some((hit) => {
    const beyond = step(hit, rowOf(hit) - rowOf(cell), columnOf(hit) - columnOf(cell));
    return hits.includes(hit) && beyond !== undefined && hits.includes(beyond);
  });
}

/** Fires anywhere, and often beside a hit, even after the ship has sunk. */
export function aimEasy(waters: Waters, random: Random): Cell {
  const sea = seaOf(waters);
  const struck = waters.shots.flatMap(({ cell, result }) => (result === 'miss' ? [] : cell));
  return choose(waters, sea, random() < FORGETFULNESS ? [] : [() => around(struck, sea)], random);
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
    () => CELLS.filter((cell) => inPattern(cell) && !has(sea.known, cell)),
  ];
  return choose(waters, sea, tiers, random);
}
