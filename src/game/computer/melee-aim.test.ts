import { describe, expect, test } from 'vitest';
import { cell, cells, shotsAt } from '../../../test/support/notation';
import { CELLS, besides } from '../cell';
import { randomFleet } from '../fleet';
import { MELEE_RULES, newBattle, playersAfloat } from '../melee/battle';
import { finalPoints } from '../melee/standings';
import { finishVolley, landingOn, targetsOf } from '../melee/volley';
import { seededRandom } from '../random';
import { answerShot } from '../shots';
import { LEVELS, type Level } from './levels';
import { aimInMelee } from './melee-aim';

const hitsAt = (text: string) => cells(text).map((at) => ({ cell: at, result: 'hit' as const }));

/** Each player's points in one melee, in which every pick has to be legal. */
function playMelee(levels: readonly Level[], seed: number): number[] {
  const random = seededRandom('melee', seed);
  const fleets = levels.map(() => randomFleet(MELEE_RULES, random));
  let battle = newBattle('', levels.length);
  for (let afloat; (afloat = playersAfloat(battle)).length > 1;) {
    const picks = afloat.map((player) => {
      const boards = afloat
        .filter((other) => other !== player)
        .map((p) => battle.boards[p].answers);
      return { player, cell: aimInMelee(levels[player], boards, random) };
    });
    expect(picks.filter((pick) => targetsOf(battle, pick).length === 0)).toEqual([]);
    const answers = fleets.map((ships, player) => {
      const earlier = battle.boards[player].answers;
      const shots = [...earlier];
      for (const at of landingOn(battle, picks, player)) shots.push(answerShot(ships, shots, at));
      return shots.slice(earlier.length);
    });
    battle = finishVolley(battle, picks, (player) => answers[player]);
  }
  return finalPoints(battle);
}

test('in melees of all four levels, each scores more than the one below', () => {
  const melees = Array.from({ length: 100 }, (_, seed) => playMelee(LEVELS, seed));
  const totals = LEVELS.map((_, player) => melees.reduce((sum, points) => sum + points[player], 0));
  for (const [below, total] of totals.slice(1).entries()) {
    expect(total).toBeGreaterThan(1.1 * totals[below]);
  }
});

test('the expert picks the cell that is beside a hit on two boards', () => {
  const boards = [hitsAt('E4'), hitsAt('E6'), hitsAt('I2')];
  expect(aimInMelee('expert', boards, seededRandom(1))).toBe(cell('E5'));
});

describe.each(LEVELS)('%s', (level) => {
  test('picks a cell that can land, when a cheat has given answers that no fleet fits', () => {
    const walledIn = [...hitsAt('E5'), ...shotsAt([], besides(cell('E5')))];
    const scattered = hitsAt('A1 C3 E5 G7 I9 A9 C7 G3 I1 E1 E9 J5');
    const [allButOne, all] = [99, 100].map((count) => shotsAt([], CELLS.slice(0, count)));
    for (const shots of [walledIn, scattered, allButOne]) {
      const picked = aimInMelee(level, [all, shots], seededRandom(1));
      expect(CELLS.filter((at) => shots.every((shot) => shot.cell !== at))).toContain(picked);
    }
    expect(aimInMelee(level, [all], seededRandom(1))).toBeUndefined();
  });
});
