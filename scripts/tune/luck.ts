import type { Cell } from '../../src/game/cell';
import { meets, union } from '../../src/game/cell-set';
import { berthAt, slotOf, type BerthWeights } from '../../src/game/computer/berth-weights';
import type { Fleet } from '../../src/game/fleet';
import { berthsOf, berthsThrough, claimedBy, type Berth } from '../../src/game/odds/berth';
import type { Rules } from '../../src/game/rules';
import { covers, type Ship } from '../../src/game/ship';
import { at } from '../../src/game/vector';

/**
 * Where one ship could be, for someone who is told the answers and the places of all the others.
 * That is easy to count exactly, so whether a shot hits it can be split into chance and pure luck.
 */
export class Whereabouts {
  hits = 0;
  /** How many berths are left to it. */
  get count(): number {
    return this.berths.size;
  }

  private berths: Set<Berth>;
  private total = 0;

  constructor(
    readonly ship: Ship,
    possible: readonly Berth[],
    private readonly weights: BerthWeights,
  ) {
    this.berths = new Set(possible);
    for (const berth of possible) this.total += at(weights, slotOf(berth));
  }

  /** Takes in a shot, and gives its luck: 1 if it hit this ship, less the chance that it would. */
  fire(cell: Cell): number {
    const through = berthsThrough(this.ship.length, cell).filter((one) => this.berths.delete(one));
    let weight = 0;
    for (const berth of through) weight += at(this.weights, slotOf(berth));
    const chance = weight / this.total;
    if (!covers(this.ship, cell)) {
      this.total -= weight;
      return -chance;
    }
    this.hits++;
    this.berths = new Set(through);
    this.total = weight;
    return 1 - chance;
  }
}

/** `weights` are those by which the fleet was drawn. */
export function whereaboutsOf(rules: Rules, fleet: Fleet, weights: BerthWeights): Whereabouts[] {
  const claims = fleet.map((ship) => claimedBy(rules, berthAt(ship)));
  return fleet.map((ship) => {
    const taken = claims.filter((_, index) => index !== ship.index).reduce(union);
    const possible = berthsOf(ship.length).filter(({ body }) => !meets(body, taken));
    return new Whereabouts(ship, possible, weights);
  });
}
