import { SIZE, cellAt, type Cell } from '../cell';
import { has } from '../cell-set';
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
  /** The ways for the lanes up to and including this one, and for it and those beyond. */
  readonly upTo: Float64Array;
  readonly onward: Float64Array;
}

/**
 * Some ships that all lie the same way. They are in ten parallel lines that cannot affect each
 * other, so their layouts are counted line by line and never listed.
 */
export class Lanes {
  private readonly lanes: readonly Lane[];
  private readonly none: Float64Array;
  private readonly elsewhere: Float64Array;

  constructor(
    sea: Sea,
    orientation: Orientation,
    private readonly lengths: readonly number[],
  ) {
    const bySubset = (): Float64Array => new Float64Array(1 << lengths.length);
    this.none = bySubset().fill(1, 0, 1);
    this.elsewhere = bySubset();
    this.lanes = Array.from({ length: SIZE }, (_, lane) => {
      const cells = Array.from({ length: SIZE }, (_, along) =>
        orientation === 'h' ? cellAt(lane, along) : cellAt(along, lane),
      );
      const bits = (set: Sea['blocked']): number =>
        cells.reduce((mask, cell, along) => mask | (Number(has(set, cell)) << along), 0);
      const [blocked, hits] = [bits(sea.blocked), bits(sea.hitSet)];
      return { cells, blocked, hits, lines: [], upTo: bySubset(), onward: bySubset() };
    });
  }

  /**
   * The layouts when other ships cross each lane at the bits of `crossed`. They are also added,
   * `weight` times over, to what `spread` reports.
   */
  count(crossed: Int32Array, weight: number): number {
    const all = this.none.length - 1;
    let before = this.none;
    for (let index = 0; index < SIZE; index++) {
      const lane = this.lane(index);
      convolve(before, this.line(lane, crossed[index] ?? 0).ways, lane.upTo);
      before = lane.upTo;
    }
    const layouts = at(before, all);
    if (layouts === 0) return 0;

    let after = this.none;
    for (let index = SIZE - 1; index >= 0; index--) {
      const lane = this.lane(index);
      const { ways, completions } = this.line(lane, crossed[index] ?? 0);
      before = index === 0 ? this.none : this.lane(index - 1).upTo;
      convolve(before, after, this.elsewhere);
      for (let subset = 1; subset <= all; subset++) {
        add(completions, subset, at(this.elsewhere, all ^ subset) * weight);
      }
      convolve(after, ways, lane.onward);
      after = lane.onward;
    }
    return layouts * weight;
  }

  /** Adds to each cell the layouts, of all those counted, in which one of these ships covers it. */
  spread(counts: Float64Array): void {
    for (const { cells, lines } of this.lanes) {
      for (const line of lines) {
        line?.completions.forEach((completions, subset) => {
          cells.forEach((cell, along) => {
            add(counts, cell, completions * at(line.covering, subset * SIZE + along));
          });
        });
      }
    }
  }

  private lane(index: number): Lane {
    const lane = this.lanes[index];
    if (!lane) throw new RangeError('There are ten lanes');
    return lane;
  }

  private line({ lines, blocked, hits }: Lane, crossed: number): Line {
    return (lines[crossed] ??= lineOf(this.lengths, blocked | crossed, hits & ~crossed));
  }
}
