import { CELL_COUNT } from '../cell';
import { meets, union, NO_CELLS } from '../cell-set';
import { legalFleet, type Fleet } from '../fleet';
import { berthsOf, claimedBy } from '../odds/berth';
import { pickWeighted, type Random } from '../random';
import type { Rules } from '../rules';
import { at, sum } from '../vector';
import { berthAt, fleetDrawer, slotOf, weighBerths, type BerthWeights } from './berth-weights';
import { weighByFolds } from './fold';
import type { PastGame } from './memory';
import { tuningFor } from './tuning';

/** A berth that an opponent left alone for this many shots is as safe as can be told. */
const SAFE_SHOTS = 45;
/** A berth that lasts this many shots longer on average is e times as attractive. */
const SHOTS_PER_FOLD = 7;
/** Each game counts for this share of the one after it. */
const FADE = 0.85;
/** As many games again count as having shown nothing, so that one game moves the fleet little. */
const DOUBT = 2;
const SWEEPS = 4;

/** Favours the berths that the opponent's shots have been slow to reach. */
function shunEarlyShots(even: BerthWeights, past: readonly PastGame[]): BerthWeights {
  const games = past.map(({ shots }, index) => {
    const firedAt = new Float64Array(CELL_COUNT).fill(SAFE_SHOTS);
    shots.slice(0, SAFE_SHOTS).forEach((cell, number) => (firedAt[cell] = number));
    return { firedAt, weight: FADE ** (past.length - 1 - index) };
  });
  const scale = SHOTS_PER_FOLD * (DOUBT + sum(games.map(({ weight }) => weight)));
  return weighBerths((berth) => {
    const lasted = games.map(
      ({ firedAt, weight }) => weight * Math.min(...berth.cells.map((cell) => at(firedAt, cell))),
    );
    return at(even, slotOf(berth)) * Math.exp(sum(lasted) / scale);
  });
}

/**
 * Moves each ship in turn to a berth that the others leave free. Drawing whole fleets by uneven
 * weights could take very long, as ships that crowd one part of the board nearly always clash.
 */
function resettle(rules: Rules, fleet: Fleet, weights: BerthWeights, random: Random): Fleet {
  const berths = fleet.map(berthAt);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { index, length } of fleet) {
      const taken = berths
        .filter((_, other) => other !== index)
        .reduce((cells, berth) => union(cells, claimedBy(rules, berth)), NO_CELLS);
      const free = berthsOf(length)
        .filter(({ body }) => !meets(body, taken))
        .map((berth) => ({ berth, weight: at(weights, slotOf(berth)) }));
      berths[index] = pickWeighted(free, random).berth;
    }
  }
  return legalFleet(rules, berths);
}

/**
 * A uniformly random fleet is in the middle nearly three times as often as in a corner, which a good
 * shooter exploits. Pulling ships outward by the right amounts makes every cell as good as any other.
 * Of all the ways to even the cells out, a product of one pull for each cell is the least predictable.
 * From there they move away from where this opponent has tended to fire first.
 */
export function hideExpert(rules: Rules, past: readonly PastGame[], random: Random): Fleet {
  const even = weighByFolds(tuningFor(rules.touching).hide);
  const fleet = fleetDrawer(rules, even)(random);
  const fired = past.filter(({ shots }) => shots.length > 0);
  return fired.length > 0 ? resettle(rules, fleet, shunEarlyShots(even, fired), random) : fleet;
}
