import { SIZE, cellAt, type Cell } from '../cell';
import { has, type CellSet } from '../cell-set';
import type { Orientation } from '../ship';
import { add, at } from '../vector';
import { convolve } from './convolve';
import { lineOf, type Line } from './line';
import type { Sea } from './sea';

/** One of the ten parallel lines. */
interface Lane {
  readonly cells: readonly Cell[];
  readonly blocked: number;
  readonly hits: number;
  /** By the positions that crossing ships take. */
  readonly lines: (Line | undefined)[];
}

/** A figure for each subset of the ships, at each of the eleven edges of the lanes. */
type ByEdge = readonly Float64Array[];

function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError('There are ten lanes');
  return item;
}

function addTo(total: Float64Array, part: Float64Array, weight: number): void {
  for (let subset = 0; subset < total.length; subset++)
    add(total, subset, at(part, subset) * weight);
}

/**
 * Some ships that all lie the same way. They are in ten parallel lines that cannot affect each
 * other, so their layouts are counted line by line and never listed.
 *
 * Other ships cross the lanes. All but the last are given to `begin`. Each place of the last then
 * costs only the lanes that it crosses, and `end` settles the other lanes for all of them at once.
 */
export class Lanes {
  private readonly lanes: readonly Lane[];
  private readonly all: number;
  private crossed: readonly number[] = [];
  /** The ways for the lanes before and after each edge, without the last ship. */
  private readonly before: ByEdge;
  private readonly after: ByEdge;
  /** The same, summed over every place of the last ship on that side of the edge. */
  private readonly crossedBefore: ByEdge;
  private readonly crossedAfter: ByEdge;
  private readonly forward: ByEdge;
  private readonly backward: ByEdge;
  private readonly product: Float64Array;

  constructor(
    sea: Sea,
    orientation: Orientation,
    private readonly lengths: readonly number[],
  ) {
    const bySubset = (): Float64Array => new Float64Array(1 << lengths.length);
    const byEdge = (): ByEdge => Array.from({ length: SIZE + 1 }, bySubset);
    [this.before, this.crossedBefore, this.forward] = [byEdge(), byEdge(), byEdge()];
    [this.after, this.crossedAfter, this.backward] = [byEdge(), byEdge(), byEdge()];
    this.product = bySubset();
    this.all = this.product.length - 1;
    nth(this.before, 0)[0] = nth(this.after, SIZE)[0] = 1;

    this.lanes = Array.from({ length: SIZE }, (_, lane) => {
      const cells = Array.from({ length: SIZE }, (_, along) =>
        orientation === 'h' ? cellAt(lane, along) : cellAt(along, lane),
      );
      const bits = (set: CellSet): number =>
        cells.reduce((mask, cell, along) => mask | (Number(has(set, cell)) << along), 0);
      return {
        cells,
        blocked: bits(sea.blocked),
        hits: bits(sea.hitSet),
        lines: Array<Line | undefined>(1 << SIZE).fill(undefined),
      };
    });
  }

  /** `crossed` has, for each lane, a bit for each position that another ship takes. */
  begin(crossed: readonly number[]): void {
    this.crossed = crossed;
    for (let lane = 0; lane < SIZE; lane++) {
      const mirror = SIZE - 1 - lane;
      convolve(nth(this.before, lane), this.line(lane, 0).ways, nth(this.before, lane + 1));
      convolve(nth(this.after, mirror + 1), this.line(mirror, 0).ways, nth(this.after, mirror));
    }
    for (const sums of [...this.crossedBefore, ...this.crossedAfter]) sums.fill(0);
  }

  /** `weight` times the layouts when the last ship takes `bit` in the lanes from `from` to `to`. */
  count(from: number, to: number, bit: number, weight: number): number {
    let before = nth(this.before, from);
    for (let lane = from; lane < to; lane++) {
      convolve(before, this.line(lane, bit).ways, nth(this.forward, lane + 1));
      before = nth(this.forward, lane + 1);
    }
    let after = nth(this.after, to);
    let layouts = 0;
    for (let part = 0; part <= this.all; part++)
      layouts += at(before, part) * at(after, this.all ^ part);
    if (layouts === 0) return 0;

    addTo(nth(this.crossedBefore, to), before, weight);
    for (let lane = to - 1; lane >= from; lane--) {
      const line = this.line(lane, bit);
      this.complete(line, nth(lane === from ? this.before : this.forward, lane), after, weight);
      convolve(after, line.ways, nth(this.backward, lane));
      after = nth(this.backward, lane);
    }
    addTo(nth(this.crossedAfter, from), after, weight);
    return layouts * weight;
  }

  end(): void {
    for (let lane = 0; lane < SIZE; lane++) {
      const [line, before] = [this.line(lane, 0), nth(this.crossedBefore, lane)];
      this.complete(line, before, nth(this.after, lane + 1), 1);
      convolve(before, line.ways, this.product);
      addTo(nth(this.crossedBefore, lane + 1), this.product, 1);
    }
    for (let lane = SIZE - 1; lane >= 0; lane--) {
      const [line, after] = [this.line(lane, 0), nth(this.crossedAfter, lane + 1)];
      this.complete(line, nth(this.before, lane), after, 1);
      convolve(after, line.ways, this.product);
      addTo(nth(this.crossedAfter, lane), this.product, 1);
    }
  }

  /** Adds to each cell the layouts, of all those counted, in which one of these ships covers it. */
  spread(counts: Float64Array): void {
    for (const { cells, lines } of this.lanes) {
      for (const line of lines) {
        for (let subset = 1; line && subset <= this.all; subset++) {
          for (let along = 0; along < SIZE; along++) {
            const covering = at(line.covering, subset * SIZE + along);
            add(counts, cells[along] ?? 0, at(line.completions, subset) * covering);
          }
        }
      }
    }
  }

  /** Credits a line with the ways in which the lanes on either side can take the other ships. */
  private complete(line: Line, before: Float64Array, after: Float64Array, weight: number): void {
    convolve(before, after, this.product);
    for (let subset = 1; subset <= this.all; subset++) {
      add(line.completions, subset, at(this.product, this.all ^ subset) * weight);
    }
  }

  private line(lane: number, bit: number): Line {
    const { lines, blocked, hits } = nth(this.lanes, lane);
    const crossed = (this.crossed[lane] ?? 0) | bit;
    return (lines[crossed] ??= lineOf(this.lengths, blocked | crossed, hits & ~crossed));
  }
}
