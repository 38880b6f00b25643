import { CELL_COUNT } from '../cell';
import { NO_CELLS, has, isWithin, meets, union, type CellSet } from '../cell-set';
import { berthsThrough, claimedBy, type Berth } from '../odds/berth';
import { fits, type Sea } from '../odds/sea';
import { add, at } from '../vector';
import { EVEN, slotOf, type BerthWeights } from './berth-weights';
import { spaceFor, shutOf, type Space, type Shut } from './space';

/** Odds that are quick and nearly right: ships that were hit are placed jointly, the rest singly. */
export interface Survey {
  readonly sea: Sea;
  readonly shut: Shut;
  /** Longest first. */
  readonly spaces: readonly Space[];
  /** For each cell, about the chance that a shot there hits. */
  readonly chance: Float64Array;
  /** The part of that which comes from ships that have not been hit. */
  readonly fresh: Float64Array;
  /** The part of that which sinks a ship. */
  readonly sinking: Float64Array;
}

/** Far more than honest play needs. A cheat's scattered hits could otherwise take seconds. */
const MAX_STEPS = 10_000;

const board = (): Float64Array => new Float64Array(CELL_COUNT);

/** Making typed arrays costs more than filling them, so every survey uses these. */
const [chance, fresh, sinking] = [board(), board(), board()];

function addBerth({ hitSet }: Sea, { cells }: Berth, weight: number): void {
  let unhit = 0;
  let last = 0;
  for (const cell of cells) {
    if (has(hitSet, cell)) continue;
    add(chance, cell, weight);
    unhit++;
    last = cell;
  }
  if (unhit === 1) add(sinking, last, weight);
}

/**
 * Adds up the ways in which at most `most` ships account for the hits, each weighed by the space
 * that it leaves the others. Gives their total weight, and the fewest ships that will do.
 */
function weighCovers(
  sea: Sea,
  spaces: readonly Space[],
  weights: BerthWeights,
  most: number,
): [number, number] {
  const left = spaces.map(({ length }) => sea.afloat.filter((ship) => ship === length).length);
  let fewest = Infinity;
  let steps = 0;

  const complete = (ships: number, ways: number): number => {
    let weight = ways;
    for (let kind = 0; kind < spaces.length; kind++) {
      for (let ship = left[kind] ?? 0; ship > 0; ship--) weight *= spaces[kind]?.clear ?? 0;
    }
    if (weight > 0) fewest = Math.min(fewest, ships);
    for (let kind = 0; kind < spaces.length; kind++) {
      const space = spaces[kind];
      if (space) space.hidden += weight * (left[kind] ?? 0);
    }
    return weight;
  };

  // A ship that fits covers every hit that it touches, so `claimed` also tells which are covered.
  const grow = (claimed: CellSet, ships: number, ways: number): number => {
    if (isWithin(sea.hitSet, claimed)) return complete(ships, ways);
    if (ships === most || ++steps > MAX_STEPS) return 0;
    const hit = sea.hits.find((cell) => !has(claimed, cell)) ?? 0;
    let total = 0;
    for (let kind = 0; kind < spaces.length; kind++) {
      const count = left[kind] ?? 0;
      if (count === 0) continue;
      left[kind] = count - 1;
      for (const berth of berthsThrough(spaces[kind]?.length ?? 0, hit)) {
        if (meets(berth.body, claimed) || !fits(sea, berth)) continue;
        const claim = union(claimed, claimedBy(sea, berth));
        const weight = grow(claim, ships + 1, ways * count * at(weights, slotOf(berth)));
        if (weight > 0) addBerth(sea, berth, weight);
        total += weight;
      }
      left[kind] = count;
    }
    return total;
  };

  chance.fill(0);
  sinking.fill(0);
  for (const space of spaces) space.hidden = 0;
  return [grow(NO_CELLS, 0, 1), fewest];
}

/** Each further ship through the hits is far less likely, so one more than the fewest will do. */
function weighLikelyCovers(sea: Sea, spaces: readonly Space[], weights: BerthWeights): number {
  for (let most = 2; ; most++) {
    const [total, fewest] = weighCovers(sea, spaces, weights, most);
    if (fewest < most || most >= sea.afloat.length) return total;
  }
}

/** The result is good only until the next survey is made. */
export function surveyOf(sea: Sea, weights: BerthWeights = EVEN): Survey {
  const shut = shutOf(sea);
  const spaces = sea.afloat
    .filter((length, index) => sea.afloat.indexOf(length) === index)
    .map((length) => spaceFor(shut, length, weights));
  const total = weighLikelyCovers(sea, spaces, weights) || 1;

  fresh.fill(0);
  for (const space of spaces) {
    space.hidden /= total;
    const each = space.clear === 0 ? 0 : space.hidden / space.clear;
    for (let cell = 0; cell < CELL_COUNT; cell++) add(fresh, cell, at(space.through, cell) * each);
  }
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const wounded = at(chance, cell) / total;
    chance[cell] = wounded + at(fresh, cell) * (1 - wounded);
    sinking[cell] = at(sinking, cell) / total;
  }
  return { sea, shut, spaces, chance, fresh, sinking };
}
