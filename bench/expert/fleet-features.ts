import { columnOf, rowOf } from '../../src/game/cell';
import { NO_CELLS, meets, union } from '../../src/game/cell-set';
import { LENGTHS, SLOT_COUNT, slotOf } from '../../src/game/computer/berth-weights';
import { imagesOf, isOnBorder } from '../../src/game/computer/fold';
import { FAR } from '../../src/game/computer/wrecks';
import { berthsOf, berthsThrough, claimedBy, type Berth } from '../../src/game/odds/berth';
import type { Rules } from '../../src/game/rules';
import { gap } from '../../src/game/ship';
import { add, sum } from '../../src/game/vector';

/** For each slot, the number of its berth among those that are not images of each other. */
function foldBerths(): { readonly kinds: Uint8Array; readonly count: number } {
  const kinds = new Uint8Array(SLOT_COUNT);
  let count = 0;
  for (const berth of LENGTHS.flatMap(berthsOf)) {
    const first = Math.min(...imagesOf(berth).map(slotOf));
    kinds[slotOf(berth)] = first === slotOf(berth) ? count++ : (kinds[first] ?? 0);
  }
  return { kinds, count };
}

const { kinds, count: KINDS } = foldBerths();
/** For each length: the gap to the nearest ship, two measures of shelter, and two of sharing edges. */
const PER_LENGTH = FAR + 4;
/** Two short ships may lie so that a lattice of this period cannot find both early. */
const PERIODS = [2, 3, 4];
const PAIRS = 1 + KINDS + LENGTHS.length * PER_LENGTH;
export const FEATURE_COUNT = PAIRS + 3 * PERIODS.length;

const edgeShare = ({ cells }: Berth): number => cells.filter(isOnBorder).length / cells.length;

function describePair(one: Berth, other: Berth): void {
  if (![one, other].every(({ length }) => length === 2 || length === 3)) return;
  const rising = ({ cell, length }: Berth): number =>
    rowOf(cell) + columnOf(cell) + (length - 1) / 2;
  const falling = ({ cell, length, orientation }: Berth): number =>
    rowOf(cell) - columnOf(cell) + ((orientation === 'v' ? 1 : -1) * (length - 1)) / 2;
  const first = PAIRS + (one.length + other.length - 4) * PERIODS.length;
  PERIODS.forEach((period, index) => {
    for (const diagonal of [rising, falling]) {
      const turns = (diagonal(one) - diagonal(other)) / period;
      add(features, first + index, Math.cos(2 * Math.PI * turns) / 2);
    }
  });
}

const features = new Float64Array(FEATURE_COUNT);

/** What may make a fleet slow to sink. The result is good only until the next call. */
export function describeFleet(rules: Rules, berths: readonly Berth[]): Float64Array {
  features.fill(0);
  features[0] = 1;
  const edges = berths.map(edgeShare);
  const allEdges = sum(edges);
  berths.forEach((berth, index) => {
    let [taken, nearest] = [NO_CELLS, FAR];
    for (const other of berths) {
      if (other === berth) continue;
      taken = union(taken, claimedBy(rules, other));
      nearest = Math.min(nearest, gap(berth, other));
      describePair(berth, other);
    }
    // How many other berths the wrecks would leave through its cells: few, in a pocket.
    let lost = 0;
    let left = 0;
    for (const cell of berth.cells) {
      for (const { body } of berthsThrough(berth.length, cell)) {
        if (meets(body, taken)) lost++;
        else left++;
      }
    }
    const first = 1 + KINDS + (berth.length - 1) * PER_LENGTH;
    const own = edges[index] ?? 0;
    add(features, 1 + (kinds[slotOf(berth)] ?? 0), 1);
    add(features, first + nearest - 1, 1);
    add(features, first + FAR, lost / (lost + left));
    add(features, first + FAR + 1, berth.length ** 2 / left);
    add(features, first + FAR + 2, own * (allEdges - own));
    add(features, first + FAR + 3, (own * (allEdges - own) ** 2) / 4);
  });
  return features;
}
