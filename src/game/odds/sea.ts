import { besides, columnOf, corners, rowOf, step, type Cell } from '../cell';
import { NO_CELLS, has, isWithin, meets, setOf, union, type CellSet } from '../cell-set';
import { cellsOf, type Ship } from '../ship';
import type { Waters } from '../shots';
import { berthsThrough, type Berth } from './berth';

/** The answers so far, as constraints on where the ships still afloat can be. */
export interface Sea {
  readonly touching: boolean;
  /** The lengths of the ships afloat, longest first. */
  readonly afloat: readonly number[];
  /** Cells that no ship afloat can cover. */
  readonly blocked: CellSet;
  /** Hits on ships that are still afloat. */
  readonly hits: readonly Cell[];
  readonly hitSet: CellSet;
  /** Cells that are blocked or hit, and so not worth a shot. */
  readonly known: CellSet;
}

function claimOf(ship: Ship, touching: boolean): CellSet {
  if (touching) return setOf(cellsOf(ship));
  const berths = berthsThrough(ship.length, ship.cell);
  const body = setOf(cellsOf(ship));
  return berths.find((berth) => isWithin(berth.body, body))?.zone ?? body;
}

export function seaOf({ rules, shots }: Waters): Sea {
  const { touching } = rules;
  const misses: Cell[] = [];
  const struck: Cell[] = [];
  const sunk: number[] = [];
  let wrecks = NO_CELLS;
  for (const shot of shots) {
    (shot.result === 'miss' ? misses : struck).push(shot.cell);
    if (shot.result !== 'sunk') continue;
    sunk.push(shot.ship.index);
    wrecks = union(wrecks, claimOf(shot.ship, touching));
  }
  const hits = struck.filter((cell) => !has(wrecks, cell));
  const water = touching ? misses : [...misses, ...hits.flatMap(corners)];
  const [blocked, hitSet] = [union(wrecks, setOf(water)), setOf(hits)];
  const afloat = rules.ships.filter((_, i) => !sunk.includes(i)).map(({ length }) => length);
  return { touching, afloat, blocked, hits, hitSet, known: union(blocked, hitSet) };
}

/** A ship afloat can lie here. One that lay wholly on hits would have been announced as sunk. */
export function fits(sea: Sea, berth: Berth): boolean {
  if (meets(berth.body, sea.blocked) || isWithin(berth.body, sea.hitSet)) return false;
  return sea.touching || !meets(berth.margin, sea.hitSet);
}

/** Whether the cell is next in line after two hits. */
export function extendsLine({ hits }: Sea, cell: Cell): boolean {
  return besides(cell).some((hit) => {
    const beyond = step(hit, rowOf(hit) - rowOf(cell), columnOf(hit) - columnOf(cell));
    return hits.includes(hit) && beyond !== undefined && hits.includes(beyond);
  });
}

/** Layouts of the ships afloat: in all, and for each cell those in which a ship covers it. */
export interface Counts {
  readonly layouts: number;
  readonly cells: Float64Array;
}
