import { berthAt } from '../../src/game/computer/berth-weights';
import { sinkFleet, type Strategy } from '../../src/game/computer/strategy';
import { legalFleet, randomFleet, type Fleet } from '../../src/game/fleet';
import { berthsOf, type Berth } from '../../src/game/odds/berth';
import { pick, type Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { clash } from '../../src/game/ship';
import { dot } from '../../src/game/vector';
import { FEATURE_COUNT, describeFleet } from './fleet-features';
import { LeastSquares } from '../../scripts/tune/least-squares';

/** About what a fleet takes. The fit learns the difference, so what it has not seen counts as usual. */
const USUAL_SHOTS = 45;

/** Learns from games which fleets last longest against a shooter, and draws more like them. */
export class LearningHider {
  private readonly fit = new LeastSquares(FEATURE_COUNT);
  private weights: Float64Array = new Float64Array(FEATURE_COUNT);

  constructor(
    private readonly rules: Rules,
    private readonly random: Random,
  ) {}

  /** Learns from so many games with fleets drawn at this `heat`. */
  play(aim: Strategy['aim'], games: number, heat: number): void {
    const { rules, random, fit } = this;
    for (const fleet of this.draw(games, heat)) {
      const shots = sinkFleet(aim, rules, fleet, random).length;
      fit.add(describeFleet(rules, fleet.map(berthAt)), shots - USUAL_SHOTS);
    }
    this.weights = fit.solve(0, 20);
  }

  /**
   * A Metropolis walk of `moves` between fleets, in which one that is thought to last `heat` shots
   * longer is e times as likely.
   */
  draw(count: number, heat: number, moves = 15): Fleet[] {
    const { rules, random } = this;
    const worthOf = (berths: readonly Berth[]): number =>
      dot(describeFleet(rules, berths), this.weights);
    let berths = randomFleet(rules, random).map(berthAt);
    let worth = worthOf(berths);
    const walk = (steps: number): Fleet => {
      for (let step = 0; step < steps; step++) {
        const tried = moveOneShip(rules, berths, random);
        if (!tried) continue;
        const next = worthOf(tried);
        if (random() < Math.exp((next - worth) / heat)) [berths, worth] = [tried, next];
      }
      return legalFleet(rules, berths);
    };
    walk(300);
    return Array.from({ length: count }, () => walk(moves));
  }
}

/** The same berths but for one, unless the new one clashes. */
export function moveOneShip(
  rules: Rules,
  berths: readonly Berth[],
  random: Random,
): Berth[] | undefined {
  const moved = pick(berths, random);
  const berth = pick(berthsOf(moved.length), random);
  const clashes = berths.some((other) => other !== moved && clash(rules, other, berth));
  return clashes ? undefined : berths.with(berths.indexOf(moved), berth);
}
