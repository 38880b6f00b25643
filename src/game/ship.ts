import {
  SIZE,
  besides,
  columnOf,
  corners,
  formatCell,
  latinCapital,
  parseCell,
  rowOf,
  type Cell,
} from './cell';
import { fail, succeed, type Result } from './result';
import type { Rules, ShipClass } from './rules';
import { foldTyped } from './text';

export type Orientation = 'h' | 'v';

/** Where a ship lies: its top-left cell, and whether it runs across or down from there. */
export interface Placement {
  readonly cell: Cell;
  readonly orientation: Orientation;
}

export interface Ship extends ShipClass, Placement {
  /** Its position in the rules' list of ships. */
  readonly index: number;
}

/** A placement with a length: all that geometry needs. */
export type Hull = Placement & { readonly length: number };

export function shipAt(rules: Rules, index: number, placement: Placement): Ship {
  const shipClass = rules.ships[index];
  if (!shipClass) throw new RangeError(`The ${rules.name} fleet has no ship ${String(index)}`);
  const { name, length } = shipClass;
  return { index, name, length, cell: placement.cell, orientation: placement.orientation };
}

export function placementOf({ cell, orientation }: Placement): Placement {
  return { cell, orientation };
}

export function isOnBoard(hull: Hull): boolean {
  return (hull.orientation === 'h' ? columnOf(hull.cell) : rowOf(hull.cell)) + hull.length <= SIZE;
}

/** The cells of a hull that is on the board, from the top left. */
export function cellsOf(hull: Hull): Cell[] {
  const stride = hull.orientation === 'h' ? 1 : SIZE;
  const cells: Cell[] = [];
  for (let along = 0; along < hull.length; along++) cells.push(hull.cell + along * stride);
  return cells;
}

export function covers(hull: Hull, cell: Cell): boolean {
  return gap(hull, { cell, orientation: 'h', length: 1 }) === 0;
}

/** The ring of cells around a hull, corners included. */
export function marginOf(hull: Hull): Cell[] {
  const ring = cellsOf(hull).flatMap((cell) => [...besides(cell), ...corners(cell)]);
  return [...new Set(ring)].filter((cell) => !covers(hull, cell));
}

const bottom = (h: Hull): number => rowOf(h.cell) + (h.orientation === 'v' ? h.length - 1 : 0);
const right = (h: Hull): number => columnOf(h.cell) + (h.orientation === 'h' ? h.length - 1 : 0);

/** King's moves between two hulls: 0 when they overlap, 1 when they touch. */
export function gap(a: Hull, b: Hull): number {
  return Math.max(
    0,
    rowOf(a.cell) - bottom(b),
    rowOf(b.cell) - bottom(a),
    columnOf(a.cell) - right(b),
    columnOf(b.cell) - right(a),
  );
}

/** Whether the rules forbid these two hulls to lie as they do. */
export function clash(rules: Rules, a: Hull, b: Hull): boolean {
  return gap(a, b) < (rules.touching ? 1 : 2);
}

export function formatPlacement(placement: Placement): string {
  return formatCell(placement.cell) + placement.orientation;
}

export function parsePlacement(text: string): Result<Placement> {
  const token = foldTyped(text);
  const orientation = latinCapital(token.slice(-1)).toLowerCase();
  if (orientation !== 'h' && orientation !== 'v') return fail('fleet.no-orientation', { token });
  const cell = parseCell(token.slice(0, -1));
  return cell.ok
    ? succeed({ cell: cell.value, orientation })
    : fail('fleet.bad-place', { token, why: cell });
}
