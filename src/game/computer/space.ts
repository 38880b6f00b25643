import { CELL_COUNT, SIZE, besides, columnOf, rowOf } from '../cell';
import { has } from '../cell-set';
import type { Sea } from '../odds/sea';

/** For each row and column, a bit for every cell that a ship not yet hit cannot be on. */
export interface Shut {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** Where ships of one length that have not been hit can be. */
export interface Space {
  readonly length: number;
  /** How many berths are clear. */
  readonly clear: number;
  /** For each cell, how many of those cover it. */
  readonly through: Float64Array;
  /** The expected number of such ships. */
  hidden: number;
}

export function shutOf({ known, hits, touching }: Sea): Shut {
  const rows = Array<number>(SIZE).fill(0);
  const columns = Array<number>(SIZE).fill(0);
  const shut = (cell: number): void => {
    const [row, column] = [rowOf(cell), columnOf(cell)];
    rows[row] = (rows[row] ?? 0) | (1 << column);
    columns[column] = (columns[column] ?? 0) | (1 << row);
  };
  for (let cell = 0; cell < CELL_COUNT; cell++) if (has(known, cell)) shut(cell);
  if (!touching) hits.flatMap(besides).forEach(shut);
  return { rows, columns };
}

const tables: (Uint8Array | undefined)[] = [];

function tabulate(length: number): Uint8Array {
  const table = new Uint8Array(SIZE << SIZE);
  for (let shut = 0; shut < 1 << SIZE; shut++) {
    for (let start = 0; start + length <= SIZE; start++) {
      if ((shut >> start) & ((1 << length) - 1)) continue;
      for (let at = shut * SIZE + start; at < shut * SIZE + start + length; at++) {
        table[at] = (table[at] ?? 0) + 1;
      }
    }
  }
  return table;
}

/** At `shut * SIZE + position`: the berths along one line that cover the position. */
export function lineTable(length: number): Uint8Array {
  return (tables[length] ??= tabulate(length));
}

export function spaceFor({ rows, columns }: Shut, length: number, through: Float64Array): Space {
  const table = lineTable(length);
  // A ship of one cell lies the same across as down.
  const share = length === 1 ? 0.5 : 1;
  let total = 0;
  for (let row = 0; row < SIZE; row++) {
    const across = (rows[row] ?? 0) * SIZE;
    for (let column = 0; column < SIZE; column++) {
      const down = (columns[column] ?? 0) * SIZE;
      const berths = ((table[across + column] ?? 0) + (table[down + row] ?? 0)) * share;
      through[row * SIZE + column] = berths;
      total += berths;
    }
  }
  return { length, clear: total / length, through, hidden: 0 };
}
