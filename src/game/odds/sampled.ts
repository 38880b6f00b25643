import { CELL_COUNT, type Cell } from '../cell';
import { NO_CELLS, has, union, type CellSet } from '../cell-set';
import type { Random } from '../random';
import { add, at } from '../vector';
import { FreeBerths, type Candidate } from './free-berths';
import type { Counts, Sea } from './sea';

interface Hit {
  readonly cell: Cell;
  readonly through: readonly Candidate[];
  /** Room for those of them that are still possible, so that no sample has to allocate it. */
  readonly options: Candidate[];
}

/**
 * Walks the tree of ways to place the ships one by one, those on hits first. A branch is given a
 * share of the samples. If that is enough it tries every choice, and otherwise it strides through them
 * from a random start, and each stands for a whole stride. With one sample, this is Knuth's estimator.
 *
 * A step's `weight` is how many branches it stands for, and it returns the layouts in all of them.
 */
class Sampler {
  /** By a berth's bit, the layouts found that have a ship there. */
  readonly byBit: Float64Array;
  private readonly hits: readonly Hit[];
  private readonly longest: number;
  /** By length, how many ships are still to be placed. */
  private readonly left: number[];
  /** Of the ships that are on no hit: the shortest length, and how many have it. */
  private shortest = 0;
  private shortestShips = 0;

  constructor(
    { hits, afloat }: Sea,
    private readonly free: FreeBerths,
    private readonly random: Random,
  ) {
    this.byBit = new Float64Array(free.bits);
    this.hits = hits.map((cell) => {
      const through = free.candidates.filter(({ berth }) => has(berth.body, cell));
      return { cell, through, options: [] };
    });
    this.longest = afloat[0] ?? 0;
    this.left = Array.from(
      { length: this.longest + 1 },
      (_, length) => afloat.filter((ship) => ship === length).length,
    );
  }

  /** Puts a ship through each hit, from the `nth` on, that is not yet `covered`. */
  coverHits(nth: number, covered: CellSet, weight: number, samples: number): number {
    const { free, left } = this;
    const hit = this.hits[nth];
    if (!hit) {
      this.shortest = left.findIndex((ships) => ships > 0);
      this.shortestShips = left[this.shortest] ?? 0;
      return this.shortestShips === 0 ? weight : this.placeRest(this.longest, 0, weight, samples);
    }
    if (has(covered, hit.cell)) return this.coverHits(nth + 1, covered, weight, samples);

    let choices = 0;
    for (const candidate of hit.through) {
      if (free.has(candidate.bit) && left[candidate.berth.length] !== 0)
        hit.options[choices++] = candidate;
    }
    const stride = Math.max(1, choices / samples);
    const share = Math.max(1, samples / choices);
    let layouts = 0;
    for (let choice = this.random() * stride; choice < choices; choice += stride) {
      const candidate = hit.options[Math.floor(choice)];
      if (!candidate) break;
      // The hit could be on any ship of this length, whereas the rest go in a fixed order.
      const ships = left[candidate.berth.length] ?? 0;
      left[candidate.berth.length] = ships - 1;
      free.place(candidate.bit, this.longest);
      const bodies = union(covered, candidate.berth.body);
      const found = this.coverHits(nth + 1, bodies, weight * stride * ships, share);
      free.takeBack();
      left[candidate.berth.length] = ships;
      add(this.byBit, candidate.bit, found);
      layouts += found;
    }
    return layouts;
  }

  /** Places the ships that are left, longest first. Of those of this `length`, some are `placed`. */
  private placeRest(length: number, placed: number, weight: number, samples: number): number {
    const { free } = this;
    if (placed === this.left[length]) return this.placeRest(length - 1, 0, weight, samples);
    const choices = free.count(length);

    // Every berth of the last ship is counted, so it has less noise than the others of its length.
    // They are all alike, and it is credited for them too.
    const isShortest = length === this.shortest;
    if (isShortest && placed === this.shortestShips - 1) {
      free.addToAll(length, this.byBit, weight * this.shortestShips);
      return weight * choices;
    }

    const stride = Math.max(1, choices / samples);
    const share = Math.max(1, samples / choices);
    let layouts = 0;
    for (let choice = this.random() * stride; choice < choices; choice += stride) {
      const bit = free.nth(length, Math.floor(choice));
      free.place(bit, length);
      const found = this.placeRest(length, placed + 1, weight * stride, share);
      free.takeBack();
      if (!isShortest) add(this.byBit, bit, found);
      layouts += found;
    }
    return layouts;
  }
}

/** Estimates without bias, from about this many layouts. If there are few enough, it is exact. */
export function countBySampling(sea: Sea, samples: number, random: Random): Counts {
  const free = new FreeBerths(sea);
  const sampler = new Sampler(sea, free, random);
  const layouts = sampler.coverHits(0, NO_CELLS, 1, samples);
  const cells = new Float64Array(CELL_COUNT);
  for (const { berth, bit } of free.candidates) {
    for (const cell of berth.cells) add(cells, cell, at(sampler.byBit, bit));
  }
  return { layouts, cells };
}
