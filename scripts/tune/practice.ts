import { CELL_COUNT, type Cell } from '../../src/game/cell';
import type { BerthWeights } from '../../src/game/computer/berth-weights';
import { outlookOf, type Outlook, type Phase } from '../../src/game/computer/outlook';
import { TRAIT_COUNT, describe } from '../../src/game/computer/traits';
import type { Fleet } from '../../src/game/fleet';
import { seaOf } from '../../src/game/odds/sea';
import type { Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { answerShot, type Shot } from '../../src/game/shots';
import { add, at, dot } from '../../src/game/vector';
import { positionOf, setOfOne, type Critic, type Position } from './critic';
import { whereaboutsOf, type Whereabouts } from './luck';

export type AimWeights = Record<Phase, Float64Array>;

export interface Learner {
  readonly rules: Rules;
  readonly random: Random;
  readonly weights: AimWeights;
  readonly critic: Critic;
}

/** For each length: luck in finding a ship, by its worth and plain, and in a second or a later hit. */
export const LUCK_COUNT = 20;

export interface Decision {
  readonly phase: Phase;
  readonly position: Position;
  /** The chosen shot's traits, less those that are chosen on average. Nothing, if it was forced. */
  readonly deviation: Float64Array | undefined;
  /** Each is 0 on average, whichever shot is chosen. */
  readonly luck: Float64Array;
  readonly missed: number;
}

const table = Array.from({ length: CELL_COUNT }, () => new Float64Array(TRAIT_COUNT));
const odds = new Float64Array(CELL_COUNT);
const NEGLIGIBLE = 1e-3;

/** Draws a shot with a probability that grows exponentially with its score. */
function explore({ weights, random }: Learner, outlook: Outlook): [Cell, Float64Array?] {
  const { candidates, phase } = outlook;
  if (candidates.length === 1) return [candidates[0] ?? 0];
  const rows = table.slice(0, candidates.length);
  let [best, total] = [-Infinity, 0];
  rows.forEach((traits, index) => {
    describe(outlook, candidates[index] ?? 0, traits);
    best = Math.max(best, (odds[index] = dot(traits, weights[phase])));
  });
  for (let index = 0; index < rows.length; index++) {
    total += odds[index] = Math.exp(at(odds, index) - best);
  }
  let chosen = 0;
  for (let draw = random() * total - at(odds, 0); draw > 0 && chosen < rows.length - 1;) {
    draw -= at(odds, ++chosen);
  }
  const cell = candidates[chosen] ?? 0;
  if (at(odds, chosen) / total > 1 - NEGLIGIBLE) return [cell];

  const deviation = rows[chosen]?.slice() ?? new Float64Array(TRAIT_COUNT);
  rows.forEach((traits, index) => {
    const share = at(odds, index) / total;
    if (share < NEGLIGIBLE / 10) return;
    for (let trait = 0; trait < TRAIT_COUNT; trait++) {
      add(deviation, trait, -share * at(traits, trait));
    }
  });
  return [cell, deviation];
}

function luckOf(critic: Critic, before: Position, ships: Whereabouts[], cell: Cell): Float64Array {
  const luck = new Float64Array(LUCK_COUNT);
  const value = critic.estimate(before);
  for (const whereabouts of ships) {
    const { hits, ship } = whereabouts;
    if (hits === ship.length) continue;
    const amount = whereabouts.fire(cell);
    const first = 4 * (ship.length - 1);
    add(luck, first + 1 + Math.min(hits, 2), amount);
    if (hits > 0 || amount === 0) continue;
    const found = { signs: before.signs, unfound: before.unfound - setOfOne(ship.length) };
    add(luck, first, amount * (critic.estimate(found) - value));
  }
  return luck;
}

/** One game against a fleet that was drawn by `weights`, which the learner knows. */
export function practise(learner: Learner, fleet: Fleet, weights: BerthWeights): Decision[] {
  const { rules, critic } = learner;
  const ships = whereaboutsOf(rules, fleet, weights);
  const shots: Shot[] = [];
  const decisions: Decision[] = [];
  for (let sea = seaOf({ rules, shots }); sea.afloat.length > 0; sea = seaOf({ rules, shots })) {
    const outlook = outlookOf(sea, weights);
    const [cell, deviation] = explore(learner, outlook);
    const position = positionOf(outlook, ships);
    const luck = luckOf(critic, position, ships, cell);
    const shot = answerShot(fleet, shots, cell);
    shots.push(shot);
    const missed = Number(shot.result === 'miss');
    decisions.push({ phase: outlook.phase, position, deviation, luck, missed });
  }
  return decisions;
}
