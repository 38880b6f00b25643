import { CELL_COUNT } from '../cell';
import type { Orientation } from '../ship';
import { crossingOf } from './crossing';
import { addCovering, lanesOf, type Lane } from './lanes';
import { lineCounter } from './line';
import type { Counts, Sea } from './sea';
import { sweep, type Split } from './sweep';

/** Each way to choose at most `most` ships to lie in this orientation, told apart by length alone. */
function splitsOf(sea: Sea, orientation: Orientation, most: number): Split[] {
  const crossings = sea.afloat.map((length) => crossingOf(sea, orientation, length));
  const subsets = Array.from({ length: 1 << sea.afloat.length }, (_, subset) => subset);
  const splits = new Map<string, Split>();
  for (const chosen of subsets) {
    const isChosen = (_: unknown, ship: number): boolean => ((chosen >> ship) & 1) === 1;
    const across = crossings.filter(isChosen);
    if (across.length > most) continue;
    const along = subsets.filter((subset) => (subset & chosen) === 0);
    const lengths = sea.afloat.filter(isChosen).join();
    splits.set(lengths, { across, along, copies: (splits.get(lengths)?.copies ?? 0) + 1 });
  }
  return [...splits.values()];
}

/** Whether `countExactly` applies. Its lanes are independent only if ships may touch. */
export function canCount({ touching, afloat }: Sea): boolean {
  return afloat.length === 0 || (touching && afloat.length <= 5 && !afloat.includes(1));
}

/**
 * Among five ships, one orientation holds at most two. The rest lie along ten parallel lanes, which
 * only those two can cross, so layouts are counted lane by lane and never listed. No count passes
 * 2^53, so the arithmetic is exact.
 */
export function countExactly(sea: Sea): Counts {
  const countLine = lineCounter(sea.afloat);
  const cells = new Float64Array(CELL_COUNT);
  const half = Math.floor(sea.afloat.length / 2);
  // Every layout has few enough ships in one of the orientations, and none has in both.
  const most = { v: half, h: sea.afloat.length - half - 1 };
  let layouts = 0;
  for (const orientation of ['v', 'h'] as const) {
    const splits = splitsOf(sea, orientation, most[orientation]);
    const lanes: Lane[] = [];
    for (let ships = 0; ships <= most[orientation]; ships++) {
      lanes.push(...lanesOf(sea, orientation, ships, countLine));
      for (const split of splits) if (split.across.length === ships) layouts += sweep(lanes, split);
    }
    for (const lane of lanes) addCovering(cells, lane, countLine);
  }
  return { layouts, cells };
}
