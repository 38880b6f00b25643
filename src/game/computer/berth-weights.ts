import { CELLS, CELL_COUNT, type Cell } from '../cell';
import { drawFleet, type Fleet } from '../fleet';
import { berthsOf, type Berth } from '../odds/berth';
import { pick, type Random } from '../random';
import type { Rules } from '../rules';
import type { Hull } from '../ship';
import { at, largest } from '../vector';

/**
 * How likely a ship is to lie in each berth, beside the other berths of its length. Read it at
 * `slotOf`. A slot that would put a ship off the board holds 0.
 */
export type BerthWeights = Float64Array;

export const LENGTHS = [1, 2, 3, 4, 5] as const;

/** For each length: every cell as the start of a ship that lies across, and then of one that lies down. */
export const SLOTS_PER_LENGTH = 2 * CELL_COUNT;
export const SLOT_COUNT = LENGTHS.length * SLOTS_PER_LENGTH;

export const firstSlot = (length: number): number => (length - 1) * SLOTS_PER_LENGTH;

export function slotOf({ length, orientation, cell }: Hull): number {
  return firstSlot(length) + (orientation === 'v' && length > 1 ? CELL_COUNT : 0) + cell;
}

const bySlot: (Berth | undefined)[] = [];

/** The berth of a hull that is on the board. */
export function berthAt(hull: Hull): Berth {
  const slot = slotOf(hull);
  const berth = (bySlot[slot] ??= berthsOf(hull.length).find((one) => slotOf(one) === slot));
  if (!berth) throw new RangeError('The hull is not on the board');
  return berth;
}

export function weighBerths(weightOf: (berth: Berth) => number): BerthWeights {
  const weights = new Float64Array(SLOT_COUNT);
  for (const length of LENGTHS) {
    for (const berth of berthsOf(length)) weights[slotOf(berth)] = weightOf(berth);
  }
  return weights;
}

/** Every berth is as likely as any other. */
export const EVEN: BerthWeights = new Float64Array(SLOT_COUNT).fill(1);

/** Each berth weighs the product of its cells' pulls. */
export function weighByCells(pullOf: (cell: Cell) => number): BerthWeights {
  const pulls = Float64Array.from(CELLS, pullOf);
  return weighBerths(({ cells }) => cells.reduce((product, cell) => product * at(pulls, cell), 1));
}

/** Draws fleets with a probability in proportion to the product of their berths' weights. */
export function fleetDrawer(rules: Rules, weights: BerthWeights): (random: Random) => Fleet {
  const heaviest = LENGTHS.map((length) =>
    largest(weights.subarray(firstSlot(length), firstSlot(length + 1))),
  );
  return (random) =>
    drawFleet(rules, (length) => {
      for (;;) {
        const berth = pick(berthsOf(length), random);
        if (random() * (heaviest[length - 1] ?? 1) < at(weights, slotOf(berth))) return berth;
      }
    });
}
