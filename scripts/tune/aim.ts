import { PHASES, outlookOf, type Outlook, type Phase } from '../../src/game/computer/outlook';
import { TRAIT_COUNT, describe } from '../../src/game/computer/traits';
import { randomFleet } from '../../src/game/fleet';
import { seaOf } from '../../src/game/odds/sea';
import type { Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { add, at, dot, sum } from '../../src/game/vector';
import { answerShot, type Shot } from '../../src/game/shots';
import { SIGN_COUNT, signsOf } from './critic';
import { LeastSquares } from './least-squares';

export type Weights = Record<Phase, Float64Array>;

export interface Learner {
  readonly rules: Rules;
  readonly random: Random;
  readonly weights: Weights;
  /** Estimates the misses to come. It only takes noise out of the lessons. */
  critic: Float64Array;
}

interface Decision {
  readonly phase: Phase;
  /** The chosen shot's traits, less those that the policy chooses on average. */
  readonly deviation: number[];
  readonly signs: number[];
  readonly missed: number;
}

const table = Array.from({ length: 100 }, () => new Float64Array(TRAIT_COUNT));
const scores = new Float64Array(100);

/** Draws a shot with a probability that grows exponentially with its score. */
function explore({ weights, random }: Learner, outlook: Outlook): [number, number[]] {
  const { candidates, phase } = outlook;
  if (candidates.length === 1) return [candidates[0] ?? 0, []];
  const rows = table.slice(0, candidates.length);
  let best = -Infinity;
  rows.forEach((traits, index) => {
    describe(outlook, candidates[index] ?? 0, traits);
    best = Math.max(best, (scores[index] = dot(traits, weights[phase])));
  });
  const odds = rows.map((_, index) => Math.exp(at(scores, index) - best));
  const total = sum(odds);
  let draw = random() * total;
  const chosen = Math.max(
    0,
    odds.findIndex((each) => (draw -= each) < 0),
  );

  const deviation: number[] = [];
  for (let trait = 0; trait < TRAIT_COUNT; trait++) deviation.push(rows[chosen]?.[trait] ?? 0);
  rows.forEach((traits, index) => {
    const share = (odds[index] ?? 0) / total;
    if (share < 1e-4) return;
    for (let trait = 0; trait < TRAIT_COUNT; trait++) {
      deviation[trait] = (deviation[trait] ?? 0) - share * at(traits, trait);
    }
  });
  return [candidates[chosen] ?? 0, deviation];
}

function play(learner: Learner): Decision[] {
  const { rules, random } = learner;
  const fleet = randomFleet(rules, random);
  const shots: Shot[] = [];
  const decisions: Decision[] = [];
  for (let sea = seaOf({ rules, shots }); sea.afloat.length > 0; sea = seaOf({ rules, shots })) {
    const outlook = outlookOf(sea);
    const { phase } = outlook;
    const [cell, deviation] = explore(learner, outlook);
    const shot = answerShot(fleet, shots, cell);
    shots.push(shot);
    decisions.push({
      phase,
      deviation,
      signs: signsOf(outlook),
      missed: Number(shot.result === 'miss'),
    });
  }
  return decisions;
}

export interface Lesson {
  readonly games: number;
  /** How far to move along the natural gradient. */
  readonly rate: number;
  /** From 0 to 1: how much of a shot's worth is read from later shots, and not from the critic. */
  readonly horizon: number;
}

/** One step of natural actor-critic. Gives the mean shots of the games that it learned from. */
export function learn(learner: Learner, { games, rate, horizon }: Lesson): number {
  const gradients = new Map(PHASES.map((phase) => [phase, new LeastSquares(TRAIT_COUNT)]));
  const values = new LeastSquares(SIGN_COUNT);
  const [signs, deviation] = [new Float64Array(SIGN_COUNT), new Float64Array(TRAIT_COUNT)];
  let shots = 0;

  for (let game = 0; game < games; game++) {
    let [misses, nextValue, regret] = [0, 0, 0];
    for (const decision of play(learner).reverse()) {
      signs.set(decision.signs);
      const value = dot(signs, learner.critic);
      misses += decision.missed;
      regret = decision.missed + nextValue - value + horizon * regret;
      nextValue = value;
      if (++shots % 4 === 0) values.add(signs, misses);
      if (decision.deviation.length === 0) continue;
      deviation.set(decision.deviation);
      gradients.get(decision.phase)?.add(deviation, regret);
    }
  }

  learner.critic = values.solve(1e-6, 1e-3);
  for (const [phase, gradient] of gradients) {
    gradient.solve(0.02, games / 1000).forEach((slope, trait) => {
      add(learner.weights[phase], trait, -rate * slope);
    });
  }
  return shots / games;
}
