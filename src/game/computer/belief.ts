import { isWithin, type CellSet } from '../cell-set';
import type { Sea } from '../odds/sea';
import type { Hull } from '../ship';
import { add, at } from '../vector';
import { SLOTS_PER_LENGTH, SLOT_COUNT, slotOf, type BerthWeights } from './berth-weights';
import { listClear, shutAt } from './space';
import type { Guess } from './style';
import type { Wrecks } from './wrecks';

/** A style with less than this part of the likeliest one's share makes no difference to a shot. */
const NEGLIGIBLE = 0.01;

const slotLists: (Int32Array | undefined)[] = [];
const blend = new Float64Array(SLOT_COUNT);
/** What `blend` was last made from. A hit changes neither. */
let blended: { readonly belief: Belief; readonly blocked: CellSet } | undefined;

/** What is believed about the ships afloat, given the wrecks so far. */
export class Belief {
  private readonly weights: readonly BerthWeights[];
  /** The belief after the last wreck that was asked about. A game asks about the same one often. */
  private next?: { readonly slot: number; readonly belief: Belief };

  constructor(
    private readonly guesses: readonly Guess[],
    private readonly wrecks: Wrecks,
  ) {
    this.weights = wrecks.weigh(guesses.map(({ style }) => style));
  }

  /** A style gains by as much as it expected a ship to be where this one sank. */
  after(wreck: Hull): Belief {
    const slot = slotOf(wreck);
    if (this.next?.slot !== slot) {
      const guesses = this.guesses.map(({ style, share }, index) => ({
        style,
        share: share * (this.weights[index]?.[slot] ?? 0),
      }));
      this.next = { slot, belief: new Belief(guesses, this.wrecks.with(wreck)) };
    }
    return this.next.belief;
  }

  /**
   * The styles' berths, blended. A style loses by as much as it expected ships where shots have
   * missed. The result is good only until the next blend is made.
   */
  blend(sea: Sea): BerthWeights {
    const { guesses, weights } = this;
    if (weights.length === 1) return weights[0] ?? blend;
    const { blocked } = sea;
    if (blended?.belief === this && isSame(blended.blocked, blocked)) return blend;
    blended = { belief: this, blocked };

    const shut = shutAt(blocked);
    const shares = guesses.map(({ share }) => share);
    const lengths = sea.afloat.filter((length, index) => sea.afloat[index - 1] !== length);
    const kinds = lengths.map((length) => {
      const slots = (slotLists[length] ??= new Int32Array(SLOTS_PER_LENGTH));
      const count = listClear(shut, length, slots);
      return { slots, count, rooms: weights.map((table) => sumAt(table, slots, count)) };
    });
    for (const length of sea.afloat) {
      kinds[lengths.indexOf(length)]?.rooms.forEach((room, style) => {
        shares[style] = (shares[style] ?? 0) * room;
      });
    }

    const most = Math.max(...shares);
    blend.fill(0);
    weights.forEach((table, style) => {
      const share = (shares[style] ?? 0) / most;
      if (!(share > NEGLIGIBLE)) return;
      for (const { slots, count, rooms } of kinds) {
        addAt(blend, table, slots, count, share / (rooms[style] ?? 1));
      }
    });
    return blend;
  }
}

const isSame = (a: CellSet, b: CellSet): boolean => isWithin(a, b) && isWithin(b, a);

/** The sum of the weights at the first `count` slots. */
function sumAt(weights: BerthWeights, slots: Int32Array, count: number): number {
  let total = 0;
  for (let index = 0; index < count; index++) total += at(weights, slots[index] ?? 0);
  return total;
}

function addAt(
  into: BerthWeights,
  weights: BerthWeights,
  slots: Int32Array,
  count: number,
  scale: number,
): void {
  for (let index = 0; index < count; index++) {
    const slot = slots[index] ?? 0;
    add(into, slot, scale * at(weights, slot));
  }
}
