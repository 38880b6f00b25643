import { fleetDrawer, type BerthWeights } from '../../src/game/computer/berth-weights';
import { PHASES, type Phase } from '../../src/game/computer/outlook';
import { TRAIT, TRAIT_COUNT } from '../../src/game/computer/traits';
import { pick, type Random } from '../../src/game/random';
import { fleetSize, type Rules } from '../../src/game/rules';
import { at, dot, sum } from '../../src/game/vector';
import { Critic } from './critic';
import { LeastSquares } from './least-squares';
import { LUCK_COUNT, practise, type AimWeights, type Decision, type Learner } from './practice';

interface Lesson {
  readonly steps: number;
  /** In each step. */
  readonly games: number;
  /** How far a step moves along the natural gradient. */
  readonly rate: number;
  /** The share of every weight that a step takes away, so that other shots are still tried. */
  readonly decay: number;
}

/** The first lesson only teaches the critic. Later ones settle on the best shots, more and more. */
const LESSONS: readonly Lesson[] = [
  { steps: 4, games: 500, rate: 0, decay: 0 },
  { steps: 12, games: 2000, rate: 20, decay: 0.05 },
  { steps: 14, games: 4500, rate: 25, decay: 0.04 },
  { steps: 22, games: 9000, rate: 22, decay: 0.02 },
];

/** The result is the mean of the weights after this many last steps, which evens out their noise. */
const STEPS_AVERAGED = 10;

/** From 0 to 1: how much of a shot's worth is read from later shots, and not from the critic. */
const HORIZON = 0.96;

/**
 * A likely cell on every third diagonal. Learning only refines the pattern that it starts with, and
 * this one does as well as a checkerboard while leaving no gap in which a 3-ship can lie.
 */
function firstGuess(): Float64Array {
  const weights = new Float64Array(TRAIT_COUNT);
  weights[TRAIT.logChance] = 10;
  weights[TRAIT.finding + 1] = 5;
  weights[TRAIT.lattice + 2] = 8;
  weights[TRAIT.lattice + 3] = 6;
  return weights;
}

/**
 * Natural actor-critic. It regresses the misses that followed each shot on how the shot's traits
 * differed from the average. Games vary by about 9 shots, but by only 1 once their luck is taken out.
 */
class AimTrainer implements Learner {
  readonly weights = Object.fromEntries(PHASES.map((phase) => [phase, firstGuess()])) as AimWeights;
  readonly critic = new Critic();

  private readonly gradients = new Map(PHASES.map((one) => [one, new LeastSquares(TRAIT_COUNT)]));
  private readonly luckFit = new LeastSquares(LUCK_COUNT);
  /** What each kind of luck is worth, in misses. */
  private luckWorth: Float64Array = new Float64Array(LUCK_COUNT);

  /** Each game's fleet is hidden by one of `hidings`, and the learner is told which. */
  constructor(
    readonly rules: Rules,
    readonly random: Random,
    private readonly hidings: readonly BerthWeights[],
  ) {}

  /** Gives the mean shots of the games that it learned from. */
  step({ games, rate, decay }: Lesson): number {
    const { rules, random } = this;
    const hiders = this.hidings.map((weights) => ({ weights, draw: fleetDrawer(rules, weights) }));
    let misses = 0;
    for (let game = 0; game < games; game++) {
      const { weights, draw } = pick(hiders, random);
      misses += this.study(practise(this, draw(random), weights));
    }

    this.critic.update();
    this.luckWorth = this.luckFit.solve(1e-6, 1e-3);
    this.luckFit.fade(0.3);
    for (const [phase, gradient] of this.gradients) {
      const slopes = gradient.solve(0.02, games / 1000);
      gradient.fade(0);
      this.weights[phase] = this.weights[phase].map(
        (weight, trait) => weight * (1 - decay) - rate * at(slopes, trait),
      );
    }
    return misses / games + fleetSize(rules);
  }

  /** Goes through a game from its end. Gives its misses, without their luck. */
  private study(decisions: readonly Decision[]): number {
    let [misses, nextValue, regret] = [0, 0, 0];
    for (const { phase, position, deviation, luck, missed } of decisions.toReversed()) {
      const value = this.critic.estimate(position);
      const surprise = missed + nextValue - value;
      const fortune = dot(luck, this.luckWorth);
      misses += missed - fortune;
      regret = surprise - fortune + HORIZON * regret;
      nextValue = value;
      this.luckFit.add(luck, surprise);
      this.critic.observe(position, misses);
      if (deviation) this.gradients.get(phase)?.add(deviation, regret);
    }
    return misses;
  }
}

/** `effort` scales the games played. Fewer give a noisier gradient, and so call for shorter steps. */
export function learnAim(
  rules: Rules,
  hidings: readonly BerthWeights[],
  effort: number,
  random: Random,
): AimWeights {
  const trainer = new AimTrainer(rules, random, hidings);
  const history: AimWeights[] = [];
  for (const lesson of LESSONS) {
    for (let step = 0; step < lesson.steps; step++) {
      const games = lesson.rate > 0 ? lesson.games * effort : lesson.games;
      const shots = trainer.step({ ...lesson, games, rate: lesson.rate * Math.sqrt(effort) });
      console.log(`${shots.toFixed(2)} shots while exploring`);
      history.push({ ...trainer.weights });
    }
  }
  const latest = history.slice(-STEPS_AVERAGED);
  const meanOf = (phase: Phase): Float64Array =>
    firstGuess().map((_, trait) => sum(latest.map((one) => at(one[phase], trait))) / latest.length);
  return Object.fromEntries(PHASES.map((phase) => [phase, meanOf(phase)])) as AimWeights;
}
