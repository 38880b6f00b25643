import { CELL_COUNT, SIZE, columnOf, rowOf, type Cell } from '../cell';
import { add, at } from '../vector';
import { depthOf } from './fold';
import type { Outlook } from './outlook';
import { PATTERN_COUNT, countPatterns } from './patterns';
import type { Space } from './space';

/** The traits of a shot for the ships of one length. */
const SEARCH = {
  /** Over the cells in line with this one, the sum of the shares of their chance that a miss takes. */
  drain: 0,
  /** The same with each share squared, which favours ruling a cell out over weakening two. */
  drainSquared: 1,
  /** The chance that a miss takes from those cells, which no later shot can then count on. */
  waste: 2,
  /** The chance to find the ship in whichever of the cell's two lines has less. */
  crossing: 3,
  /** In how many of its two lines the shot lowers the number that are needed to be sure of a hit. */
  thrift: 4,
  /** The square of the chance to find the ship, which favours the most open water. */
  openness: 5,
  /** The chance to find the ship, as far as the cell is on the cheapest lattice. */
  sweeping: 6,
} as const;

const SEARCH_COUNT = Object.keys(SEARCH).length;

/** Where each trait of a shot is. */
export const TRAIT = {
  chance: 0,
  logChance: 1,
  /** The chance to sink. */
  sinking: 2,
  /** How many edges the cell is on, and how many it is one cell from. */
  edge: 3,
  besideEdge: 4,
  /** The square of the chance to find a new ship, beside the best such chance. */
  fresh: 5,
  /** For each length: the chance to find such a ship, beside the best chance to find any. */
  finding: 6,
  /** For each length from 2: how well the cell fits the cheapest lattice, loosely and strictly. */
  lattice: 11,
  /** For the two shortest lengths from 2: the traits in `SEARCH`. */
  search: 19,
  /** The known cells that make each pattern with this one. */
  patterns: 19 + 2 * SEARCH_COUNT,
} as const;

export const TRAIT_COUNT = TRAIT.patterns + PATTERN_COUNT;

/** What a miss takes from the cells across or down from it. Gives the weight of its berths there. */
function drainLine(space: Space, cell: Cell, stride: number, sums: Float64Array): number {
  const { length, berths, through } = space;
  const first = (stride === 1 ? 0 : CELL_COUNT) + cell;
  let total = 0;
  for (let back = 0; back < length && back * stride <= cell; back++) {
    total += at(berths, first - back * stride);
  }
  // The berths that start at most `back` cells before this one reach ahead, and the rest behind.
  for (let back = 0, ahead = 0; back < length - 1 && total > 0; back++) {
    if (back * stride <= cell) ahead += at(berths, first - back * stride);
    if (ahead > 0) drain(ahead, at(through, cell + (length - 1 - back) * stride), sums);
    if (ahead < total) drain(total - ahead, at(through, cell - (back + 1) * stride), sums);
  }
  return total;
}

function drain(taken: number, from: number, sums: Float64Array): void {
  const share = taken / from;
  add(sums, SEARCH.drain, share);
  add(sums, SEARCH.drainSquared, share * share);
  add(sums, SEARCH.waste, taken * from);
}

/** Whether a shot at `along` lowers the number of shots that its run of open cells needs. */
function savesShot(shut: number, along: number, length: number): boolean {
  const before = along - (32 - Math.clz32(shut & ((1 << along) - 1)));
  const beyond = (shut | (1 << SIZE)) >> (along + 1);
  const after = 31 - Math.clz32(beyond & -beyond);
  return (before % length) + (after % length) + 1 >= length;
}

const sums = new Float64Array(SEARCH_COUNT);

function describeSearch(outlook: Outlook, space: Space, cell: Cell, fit: number): Float64Array {
  const { survey, bestFresh } = outlook;
  const { length, clear } = space;
  const row = rowOf(cell);
  const column = columnOf(cell);
  const scale = 1 / (clear * bestFresh);
  for (let trait = 0; trait < SEARCH_COUNT; trait++) sums[trait] = 0;
  const across = drainLine(space, cell, 1, sums);
  const down = drainLine(space, cell, SIZE, sums);
  sums[SEARCH.waste] = at(sums, SEARCH.waste) * scale * scale;
  sums[SEARCH.crossing] = Math.min(across, down) * scale;
  sums[SEARCH.openness] = (across + down) * (across + down) * scale * scale;
  sums[SEARCH.sweeping] = (across + down) * scale * fit * 2 * (1 - at(survey.chance, cell));
  sums[SEARCH.thrift] =
    Number(savesShot(survey.shut.rows[row] ?? 0, column, length)) +
    Number(savesShot(survey.shut.columns[column] ?? 0, row, length));
  return sums;
}

/** Writes the traits of a shot at `cell`. */
export function describe(outlook: Outlook, cell: Cell, traits: Float64Array): void {
  const { survey, sweeps, bestFresh } = outlook;
  const { chance, fresh, sinking, spaces } = survey;
  const down = depthOf(rowOf(cell));
  const across = depthOf(columnOf(cell));
  for (let trait = 0; trait < TRAIT.patterns; trait++) traits[trait] = 0;

  traits[TRAIT.chance] = at(chance, cell);
  traits[TRAIT.logChance] = Math.log(at(chance, cell));
  traits[TRAIT.sinking] = at(sinking, cell);
  traits[TRAIT.fresh] = (at(fresh, cell) * at(fresh, cell)) / (bestFresh * bestFresh);
  traits[TRAIT.edge] = Number(down === 0) + Number(across === 0);
  traits[TRAIT.besideEdge] = Number(down === 1) + Number(across === 1);
  for (const { length, hidden, clear, through } of spaces) {
    if (clear === 0) continue;
    traits[TRAIT.finding + length - 1] = (at(through, cell) * hidden) / (clear * bestFresh);
  }
  let rank = -1;
  for (const sweep of sweeps) {
    const { length, hidden, through } = sweep.space;
    rank++;
    if (at(through, cell) === 0) continue;
    const excess = sweep.excess(cell);
    const fit = 1 / (1 + 2 * excess);
    traits[TRAIT.lattice + 2 * (length - 2)] = (hidden * 4) / (4 + excess);
    traits[TRAIT.lattice + 2 * (length - 2) + 1] = hidden * fit;
    if (rank > 1) continue;
    const search = describeSearch(outlook, sweep.space, cell, fit);
    for (let index = 0; index < SEARCH_COUNT; index++) {
      traits[TRAIT.search + rank * SEARCH_COUNT + index] = at(search, index) * hidden;
    }
  }
  countPatterns(survey.shut, cell, traits, TRAIT.patterns);
}
