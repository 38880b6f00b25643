import { countBits, lowestBit } from './bits';
import type { Cell } from './cell';

/** A bit for each cell, 25 to a word, so that every word stays a small integer. */
export interface CellSet {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
}

const WORD = 25;

export function setOf(cells: readonly Cell[]): CellSet {
  const set = { a: 0, b: 0, c: 0, d: 0 };
  for (const cell of cells) {
    const bit = 1 << (cell % WORD);
    if (cell < WORD) set.a |= bit;
    else if (cell < 2 * WORD) set.b |= bit;
    else if (cell < 3 * WORD) set.c |= bit;
    else set.d |= bit;
  }
  return set;
}

export const NO_CELLS = setOf([]);

export function has({ a, b, c, d }: CellSet, cell: Cell): boolean {
  const word = cell < 2 * WORD ? (cell < WORD ? a : b) : cell < 3 * WORD ? c : d;
  return ((word >> (cell % WORD)) & 1) === 1;
}

export function cellsIn({ a, b, c, d }: CellSet): Cell[] {
  const cells: Cell[] = [];
  [a, b, c, d].forEach((word, index) => {
    for (let rest = word; rest !== 0; rest &= rest - 1) cells.push(index * WORD + lowestBit(rest));
  });
  return cells;
}

export function union(x: CellSet, y: CellSet): CellSet {
  return { a: x.a | y.a, b: x.b | y.b, c: x.c | y.c, d: x.d | y.d };
}

export function meets(x: CellSet, y: CellSet): boolean {
  return ((x.a & y.a) | (x.b & y.b) | (x.c & y.c) | (x.d & y.d)) !== 0;
}

export function isWithin(x: CellSet, y: CellSet): boolean {
  return ((x.a & ~y.a) | (x.b & ~y.b) | (x.c & ~y.c) | (x.d & ~y.d)) === 0;
}

export function countShared(x: CellSet, y: CellSet): number {
  return countBits(x.a & y.a) + countBits(x.b & y.b) + countBits(x.c & y.c) + countBits(x.d & y.d);
}
