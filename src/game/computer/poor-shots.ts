import { CELLS, besides, corners, type Cell } from '../cell';
import { has } from '../cell-set';
import type { Sea } from '../odds/sea';
import { at, sum } from '../vector';
import { spaceFor, shutOf } from './space';

/** Cells within this factor of the poorest are as poor, so that games vary. */
const AS_POOR = 1.05;

const NEIGHBOURS = CELLS.map((cell) => [...besides(cell), ...corners(cell)]);

/**
 * Where ships may not touch, a sinking clears the cells around it for nothing. The more unknown
 * neighbours a cell has, the likelier it is that a shot there could have been saved.
 */
function spaceAround({ known }: Sea, cell: Cell): number {
  return (NEIGHBOURS[cell] ?? []).filter((near) => !has(known, near)).length;
}

/** The unknown cells in the most open water. */
export function mostOpenCells(sea: Sea): Cell[] {
  const unknown = CELLS.filter((cell) => !has(sea.known, cell));
  const spaces = unknown.map((cell) => spaceAround(sea, cell));
  const most = Math.max(...spaces);
  return unknown.filter((_, index) => spaces[index] === most);
}

/** The cells with the least chance of a ship not yet hit, for the open water around them. */
export function poorestCells(sea: Sea): Cell[] {
  // Not a survey, which is slow with as many open hits as this way of aiming leaves.
  const shut = shutOf(sea);
  const spaces = sea.afloat.map((length) => spaceFor(shut, length));
  const open = CELLS.map((cell) => {
    const chance = sum(spaces.map(({ through, clear }) => at(through, cell) / (clear || 1)));
    return { cell, worth: chance / (1 + spaceAround(sea, cell)) };
  }).filter(({ worth }) => worth > 0);
  const least = Math.min(...open.map(({ worth }) => worth));
  return open.filter(({ worth }) => worth <= least * AS_POOR).map(({ cell }) => cell);
}
