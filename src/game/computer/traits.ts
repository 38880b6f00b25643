import { CELLS, SIZE, columnOf, rowOf, step, type Cell } from '../cell';
import { countShared, setOf } from '../cell-set';
import { add, at } from '../vector';
import type { Outlook } from './outlook';
import { lineTable } from './space';

/** Offsets at which earlier shots make a pattern with this one, in all eight symmetries. */
const OFFSETS = [
  [1, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [0, 3],
  [1, 3],
] as const;

const PATTERNS = CELLS.map((cell) =>
  OFFSETS.map(([a, b]) => {
    const around = [a, -a].flatMap((x) =>
      [b, -b].flatMap((y) => [step(cell, x, y), step(cell, y, x)]),
    );
    return setOf(around.filter((near) => near !== undefined));
  }),
);

/** Where each trait of a shot is. Those by length have a place for each of 2 to 5. */
const TRAIT = {
  logChance: 0,
  /** The chance to sink. */
  sinking: 1,
  edge: 2,
  /** By length: the chance to find such a ship, beside the best chance to find any. */
  finding: 3,
  /** By length: in how many of its two lines the shot lowers the shots that a sweep needs. */
  thrift: 7,
  /** By length: how well the cell fits the cheapest lattice. */
  lattice: 11,
  /** The chances to find a ship in the cells beside it, which a miss here lowers. */
  neighbours: 15,
  /** Whether the cell is on the cheapest lattice for the shortest ship. */
  onLattice: 16,
  /** For each of the offsets: how many cells there are already known. */
  patterns: 17,
  chance: 23,
  /** The square of the share of its possible berths that the shortest ship has here. */
  openness: 24,
  besideEdge: 25,
  /** The shortest ship's berths here in whichever line has fewer. */
  crossing: 26,
} as const;

export const TRAIT_COUNT = 27;

/** What a shot does to the run of open cells that it splits, across or down. */
function describeLine(outlook: Outlook, cell: Cell, stride: number, traits: Float64Array): void {
  const { survey, bestFresh } = outlook;
  const { fresh, spaces, shut } = survey;
  const along = stride === 1 ? columnOf(cell) : rowOf(cell);
  const line = (stride === 1 ? shut.rows[rowOf(cell)] : shut.columns[columnOf(cell)]) ?? 0;
  if ((line >> along) & 1) return;
  let before = 0;
  let after = 0;
  while (before < along && !((line >> (along - before - 1)) & 1)) before++;
  while (along + after < SIZE - 1 && !((line >> (along + after + 1)) & 1)) after++;

  if (before > 0) add(traits, TRAIT.neighbours, at(fresh, cell - stride) / bestFresh);
  if (after > 0) add(traits, TRAIT.neighbours, at(fresh, cell + stride) / bestFresh);
  for (const { length, hidden } of spaces) {
    const saves = length > 1 && (before % length) + (after % length) + 1 >= length;
    if (saves) add(traits, TRAIT.thrift + length - 2, hidden);
  }
}

function describeFinding(outlook: Outlook, cell: Cell, traits: Float64Array): void {
  const { survey, sweeps, shortest, bestFresh } = outlook;
  for (const sweep of sweeps) {
    const { length, hidden, clear, through } = sweep.space;
    if (length < 2 || clear === 0) continue;
    const excess = sweep.excess(cell);
    traits[TRAIT.finding + length - 2] = (at(through, cell) * hidden) / (clear * bestFresh);
    traits[TRAIT.lattice + length - 2] = (hidden * 4) / (4 + excess);
    if (sweep.space !== shortest) continue;

    const across = lineTable(length)[(survey.shut.rows[rowOf(cell)] ?? 0) * SIZE + columnOf(cell)];
    traits[TRAIT.onLattice] = Number(excess === 0);
    traits[TRAIT.openness] = (at(through, cell) * at(through, cell)) / (4 * length * length);
    traits[TRAIT.crossing] = Math.min(across ?? 0, at(through, cell) - (across ?? 0)) / length;
  }
}

/** Writes the traits of a shot at `cell`. */
export function describe(outlook: Outlook, cell: Cell, traits: Float64Array): void {
  const { chance, sinking, sea } = outlook.survey;
  const fromTop = Math.min(rowOf(cell), SIZE - 1 - rowOf(cell));
  const fromSide = Math.min(columnOf(cell), SIZE - 1 - columnOf(cell));
  for (let trait = 0; trait < TRAIT_COUNT; trait++) traits[trait] = 0;

  traits[TRAIT.chance] = at(chance, cell);
  traits[TRAIT.logChance] = Math.log(at(chance, cell));
  traits[TRAIT.sinking] = at(sinking, cell);
  traits[TRAIT.edge] = Number(fromTop === 0 || fromSide === 0);
  traits[TRAIT.besideEdge] = Number(fromTop === 1) + Number(fromSide === 1);
  describeLine(outlook, cell, 1, traits);
  describeLine(outlook, cell, SIZE, traits);
  describeFinding(outlook, cell, traits);
  let trait = TRAIT.patterns;
  for (const pattern of PATTERNS[cell] ?? []) traits[trait++] = countShared(pattern, sea.known);
}
