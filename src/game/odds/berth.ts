import { CELLS, type Cell } from '../cell';
import { setOf, type CellSet } from '../cell-set';
import { hullsOf } from '../fleet';
import type { Rules } from '../rules';
import { cellsOf, marginOf, type Hull } from '../ship';

/** One way that a ship can lie, with its geometry worked out once. */
export interface Berth extends Hull {
  readonly cells: readonly Cell[];
  readonly body: CellSet;
  readonly margin: CellSet;
  /** The body and the margin. */
  readonly zone: CellSet;
}

interface Berths {
  readonly all: readonly Berth[];
  readonly byCell: readonly (readonly Berth[])[];
}

const byLength: (Berths | undefined)[] = [];

function berthOf(hull: Hull): Berth {
  const { cell, orientation, length } = hull;
  const [cells, ring] = [cellsOf(hull), marginOf(hull)];
  const [body, margin, zone] = [setOf(cells), setOf(ring), setOf([...cells, ...ring])];
  return { cell, orientation, length, cells, body, margin, zone };
}

function tabulate(length: number): Berths {
  const all = hullsOf(length).map(berthOf);
  return { all, byCell: CELLS.map((cell) => all.filter(({ cells }) => cells.includes(cell))) };
}

export function berthsOf(length: number): readonly Berth[] {
  return (byLength[length] ??= tabulate(length)).all;
}

export function berthsThrough(length: number, cell: Cell): readonly Berth[] {
  return (byLength[length] ??= tabulate(length)).byCell[cell] ?? [];
}

/** The cells that a ship in this berth denies to the others. */
export function claimedBy({ touching }: Pick<Rules, 'touching'>, berth: Berth): CellSet {
  return touching ? berth.body : berth.zone;
}
