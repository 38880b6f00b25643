import { NO_CELLS, union, type CellSet } from '../cell-set';
import { berthsOf, claimedBy } from '../odds/berth';
import type { Rules } from '../rules';
import { gap, type Hull } from '../ship';
import { at } from '../vector';
import {
  SLOT_COUNT,
  berthAt,
  firstSlot,
  slotOf,
  weighBerths,
  type BerthWeights,
} from './berth-weights';
import { shutAt, spaceFor } from './space';
import { SLACK, type Style } from './style';

/** Gaps from this one up count as the same. */
export const FAR = 5;
/** The room of a berth in open water. Along an edge it is 6, in a corner 5, and in a pocket less. */
const ROOMY = 8;

/** Making typed arrays costs more than filling them, so all wrecks use these. */
const rooms = new Uint8Array(SLOT_COUNT);
const scratch = new Float64Array(SLOT_COUNT);

const gapsBySlot: (Uint8Array | undefined)[] = [];

/** The gap from a hull to every berth. */
function gapsFrom(hull: Hull): Uint8Array {
  return (gapsBySlot[slotOf(hull)] ??= Uint8Array.from(
    weighBerths((berth) => Math.min(gap(hull, berth), FAR)),
  ));
}

/** The ships of a fleet whose places are known, as they bear on the places of the rest. */
export class Wrecks {
  constructor(
    private readonly rules: Rules,
    /** The lengths of the other ships. */
    private readonly afloat: readonly number[] = rules.ships.map(({ length }) => length),
    private readonly claimed: CellSet = NO_CELLS,
    /** For each slot, the gap to the nearest wreck. Nothing, before the first. */
    private readonly gaps?: Uint8Array,
  ) {}

  with(wreck: Hull): Wrecks {
    const { rules, afloat } = this;
    const gaps = gapsFrom(wreck).slice();
    const before = this.gaps ?? gaps;
    for (let slot = 0; slot < SLOT_COUNT; slot++) {
      gaps[slot] = Math.min(gaps[slot] ?? 0, before[slot] ?? 0);
    }
    const claimed = union(this.claimed, claimedBy(rules, berthAt(wreck)));
    return new Wrecks(rules, afloat.toSpliced(afloat.indexOf(wreck.length), 1), claimed, gaps);
  }

  /**
   * Writes, for the slots of one length, how many berths pass through a berth's cells, from 1 to `ROOMY`. It
   * is 0 where a wreck is in the way.
   */
  private measureRooms(length: number): void {
    const { berths, through } = spaceFor(shutAt(this.claimed), length);
    const scale = ROOMY / (2 * length * length);
    for (const berth of berthsOf(length)) {
      const slot = slotOf(berth);
      if (at(berths, slot - firstSlot(length)) === 0) continue;
      let crossing = 0;
      for (const cell of berth.cells) crossing += at(through, cell);
      rooms[slot] = Math.ceil(crossing * scale);
    }
  }

  /** Where each style puts the next ship. The berths of each of the lengths add up to 1. */
  weigh(styles: readonly Style[]): BerthWeights[] {
    const lengths = [...new Set(this.afloat)];
    rooms.fill(0);
    for (const length of lengths) this.measureRooms(length);
    return styles.map((style) => {
      const weights = new Float64Array(SLOT_COUNT);
      for (const length of lengths) weighLength(style, length, this.gaps, weights);
      return weights;
    });
  }

  /** For each style, the chance that the next ship of this hull's length is where the hull is. */
  chancesOf(styles: readonly Style[], hull: Hull): number[] {
    const slot = slotOf(hull);
    rooms.fill(0);
    this.measureRooms(hull.length);
    return styles.map((style) => {
      scratch[slot] = 0;
      weighLength(style, hull.length, this.gaps, scratch);
      return at(scratch, slot);
    });
  }
}

function weighLength(
  { places, spacing, shelter }: Style,
  length: number,
  gaps: Uint8Array | undefined,
  into: BerthWeights,
): void {
  const byGap = spacing?.[length - 1];
  const byRoom = shelter?.[length - 1];
  const end = firstSlot(length + 1);
  let total = 0;
  let count = 0;
  for (let slot = firstSlot(length); slot < end; slot++) {
    const room = rooms[slot] ?? 0;
    if (room === 0) continue;
    let weight = at(places, slot);
    if (byGap && gaps) weight *= byGap[gaps[slot] ?? 0] ?? 1;
    if (byRoom) weight *= byRoom[room] ?? 1;
    into[slot] = weight;
    total += weight;
    count++;
  }
  const scale = (1 - SLACK) / (total || 1);
  const anywhere = SLACK / count;
  for (let slot = firstSlot(length); slot < end; slot++) {
    if (rooms[slot] !== 0) into[slot] = at(into, slot) * scale + anywhere;
  }
}
