import { CELL_COUNT, SIZE, columnOf, rowOf, type Cell } from '../cell';
import { add, at } from '../vector';
import type { Space } from './space';

/** For each cell, its rising lattice and then its falling one. */
function tabulate(length: number): Uint8Array {
  const rising = (cell: Cell): number => (rowOf(cell) + columnOf(cell)) % length;
  const falling = (cell: Cell): number => (rowOf(cell) - columnOf(cell) + SIZE * length) % length;
  return Uint8Array.from({ length: 2 * CELL_COUNT }, (_, index) =>
    index % 2 === 0 ? rising(index >> 1) : length + falling(index >> 1),
  );
}

const tables: (readonly [Uint8Array, Float64Array] | undefined)[] = [];

/**
 * Every n-th diagonal is a lattice that a ship of length n cannot miss, and there are 2n of them.
 * A lattice's effort is the square of the sum of the roots of its cells' chances. That is the number
 * of its cells if they are equally likely, and less if a few stand out.
 *
 * It is good only until the next sweep for this length is made.
 */
export class Sweep {
  /** The effort of the cheapest lattice. */
  readonly least: number;
  /** The mean effort of all of them. */
  readonly mean: number;

  private readonly lattices: Uint8Array;
  private readonly efforts: Float64Array;

  constructor(readonly space: Space) {
    const { length, through, clear } = space;
    const [lattices, efforts] = (tables[length] ??= [
      tabulate(length),
      new Float64Array(2 * length),
    ]);
    efforts.fill(0);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (at(through, cell) === 0) continue;
      const root = Math.sqrt(at(through, cell));
      add(efforts, lattices[2 * cell] ?? 0, root);
      add(efforts, lattices[2 * cell + 1] ?? 0, root);
    }
    let least = Infinity;
    let total = 0;
    for (let lattice = 0; lattice < efforts.length; lattice++) {
      const effort = (at(efforts, lattice) * at(efforts, lattice)) / (clear || 1);
      efforts[lattice] = effort;
      least = Math.min(least, effort);
      total += effort;
    }
    this.lattices = lattices;
    this.efforts = efforts;
    this.least = least;
    this.mean = total / efforts.length;
  }

  /** How much more effort than the cheapest the better of a cell's two lattices takes. */
  excess(cell: Cell): number {
    const rising = at(this.efforts, this.lattices[2 * cell] ?? 0);
    const falling = at(this.efforts, this.lattices[2 * cell + 1] ?? 0);
    return Math.min(rising, falling) - this.least;
  }
}
