import type { Cell } from '../cell';
import { randomFleet, type Fleet } from '../fleet';
import type { Random } from '../random';
import type { Rules } from '../rules';
import { answerShot, type Shot, type Waters } from '../shots';
import type { Belief } from './belief';
import { aimExpert } from './expert';
import { beliefAfter } from './habits';
import { aimHard } from './hard';
import { hideExpert } from './hiding';
import { aimEasy, aimNormal } from './hunt';
import type { Level } from './levels';
import { gamesWith, type PastGame } from './memory';

/** A computer player is two pure functions. It is given the answers, and never a fleet. */
export interface Strategy {
  readonly hide: (rules: Rules, random: Random) => Fleet;
  readonly aim: (waters: Waters, random: Random) => Cell;
}

function expertAfter(past: readonly PastGame[]): Strategy {
  const beliefs = new Map<Rules['ships'], Belief>();
  return {
    hide: (rules, random) => hideExpert(rules, gamesWith(rules, past), random),
    aim(waters, random) {
      const { rules } = waters;
      const belief = beliefs.get(rules.ships) ?? beliefAfter(rules, gamesWith(rules, past));
      beliefs.set(rules.ships, belief);
      return aimExpert(belief, waters, random);
    },
  };
}

/** Each level at a first meeting. */
export const STRATEGIES: Readonly<Record<Level, Strategy>> = {
  easy: { hide: randomFleet, aim: aimEasy },
  normal: { hide: randomFleet, aim: aimNormal },
  hard: { hide: randomFleet, aim: aimHard },
  expert: expertAfter([]),
};

/** A level that has played these games against its opponent, oldest first. Only the expert learns. */
export function strategyFor(level: Level, past: readonly PastGame[]): Strategy {
  return level === 'expert' ? expertAfter([...past]) : STRATEGIES[level];
}

/** The shots with which a way of aiming sinks a whole fleet. */
export function sinkFleet(
  aim: Strategy['aim'],
  rules: Rules,
  fleet: Fleet,
  random: Random,
): Shot[] {
  const shots: Shot[] = [];
  for (let afloat = fleet.length; afloat > 0;) {
    const shot = answerShot(fleet, shots, aim({ rules, shots }, random));
    shots.push(shot);
    if (shot.result === 'sunk') afloat--;
  }
  return shots;
}
