import { lowestBit } from '../bits';
import { CELL_COUNT, SIZE, besides, columnOf, rowOf, type Cell } from '../cell';
import { cellsIn, setOf, union, type CellSet } from '../cell-set';
import type { Sea } from '../odds/sea';
import { add, at } from '../vector';
import { EVEN, SLOTS_PER_LENGTH, firstSlot, type BerthWeights } from './berth-weights';

/** For each row and column, a bit for every cell that a ship cannot be on. */
export interface Shut {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Where ships of one length that have not been hit can be. */
export interface Space {
  readonly length: number;
  /** The weight of each berth of this length, or 0 if it is not clear. */
  readonly berths: Float64Array;
  /** The sum of those. */
  readonly clear: number;
  /** For each cell, the part of that sum which covers it. */
  readonly through: Float64Array;
  /** The expected number of such ships. */
  hidden: number;
}

export function shutAt(cells: CellSet, others: readonly Cell[] = []): Shut {
  const rows = Array<number>(SIZE).fill(0);
  const columns = Array<number>(SIZE).fill(0);
  for (const cell of cellsIn(others.length > 0 ? union(cells, setOf(others)) : cells)) {
    const row = rowOf(cell);
    const column = columnOf(cell);
    rows[row] = (rows[row] ?? 0) | (1 << column);
    columns[column] = (columns[column] ?? 0) | (1 << row);
  }
  return { rows, columns };
}

/** The cells that are shut to a ship that has not been hit. */
export function shutOf({ known, hits, touching }: Sea): Shut {
  return shutAt(known, touching ? [] : hits.flatMap(besides));
}

/** A bit for each place along a line at which a ship can start. */
function startsIn(shut: number, length: number): number {
  const open = ~shut & ((1 << SIZE) - 1);
  let starts = open;
  for (let along = 1; along < length; along++) starts &= open >> along;
  return starts;
}

/** Writes the slot of every clear berth of one length into `slots`, and gives their number. */
export function listClear({ rows, columns }: Shut, length: number, slots: Int32Array): number {
  const across = firstSlot(length);
  const down = across + CELL_COUNT;
  let count = 0;
  for (let line = 0; line < SIZE; line++) {
    for (let bits = startsIn(rows[line] ?? 0, length); bits !== 0; bits &= bits - 1) {
      slots[count++] = across + line * SIZE + lowestBit(bits);
    }
    // A ship of one cell lies the same across as down.
    if (length === 1) continue;
    for (let bits = startsIn(columns[line] ?? 0, length); bits !== 0; bits &= bits - 1) {
      slots[count++] = down + lowestBit(bits) * SIZE + line;
    }
  }
  return count;
}

/** Making typed arrays costs more than filling them, so every space of one length uses the same. */
const buffers: (readonly [Float64Array, Float64Array] | undefined)[] = [];
const slots = new Int32Array(SLOTS_PER_LENGTH);

/** The result is good only until the next space of this length is made. */
export function spaceFor(shut: Shut, length: number, weights: BerthWeights = EVEN): Space {
  const [berths, through] = (buffers[length] ??= [
    new Float64Array(SLOTS_PER_LENGTH),
    new Float64Array(CELL_COUNT),
  ]);
  berths.fill(0);
  through.fill(0);
  let clear = 0;
  for (let index = listClear(shut, length, slots) - 1; index >= 0; index--) {
    const slot = slots[index] ?? 0;
    const weight = at(weights, slot);
    const place = slot - firstSlot(length);
    berths[place] = weight;
    clear += weight;
    const stride = place < CELL_COUNT ? 1 : SIZE;
    const start = place < CELL_COUNT ? place : place - CELL_COUNT;
    for (let along = 0; along < length; along++) add(through, start + along * stride, weight);
  }
  return { length, berths, clear, through, hidden: 0 };
}
