import { CELL_COUNT, SIZE, columnOf, rowOf, type Cell } from '../cell';
import { at } from '../vector';
import type { Space } from './space';

/** For each cell, its rising lattice and then its falling one. */
function tabulate(length: number): Uint8Array {
  const rising = (cell: Cell): number => (rowOf(cell) + columnOf(cell)) % length;
  const falling = (cell: Cell): number => (rowOf(cell) - columnOf(cell) + SIZE * length) % length;
  return Uint8Array.from({ length: 2 * CELL_COUNT }, (_, index) =>
    index % 2 === 0 ? rising(index >> 1) : length + falling(index >> 1),
  );
}

const tables: (Uint8Array | undefined)[] = [];

/**
 * Every n-th diagonal is a lattice that a ship of length n cannot miss, and there are 2n of them.
 * A sweep counts the shots that each still needs to be sure of a hit.
 */
export class Sweep {
  /** What the cheapest lattice needs. */
  readonly least: number;

  private readonly lattices: Uint8Array;
  private readonly needs: number[];

  constructor(readonly space: Space) {
    const lattices = (this.lattices = tables[space.length] ??= tabulate(space.length));
    const needs = (this.needs = Array<number>(2 * space.length).fill(0));
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (at(space.through, cell) === 0) continue;
      const rising = lattices[2 * cell] ?? 0;
      const falling = lattices[2 * cell + 1] ?? 0;
      needs[rising] = (needs[rising] ?? 0) + 1;
      needs[falling] = (needs[falling] ?? 0) + 1;
    }
    this.least = Math.min(...needs);
  }

  /** How many more shots than the cheapest the better of a cell's two lattices needs. */
  excess(cell: Cell): number {
    const rising = this.needs[this.lattices[2 * cell] ?? 0] ?? 0;
    const falling = this.needs[this.lattices[2 * cell + 1] ?? 0] ?? 0;
    return Math.min(rising, falling) - this.least;
  }
}
