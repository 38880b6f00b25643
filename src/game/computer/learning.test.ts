import { describe, expect, test } from 'vitest';
import * as hiders from '../../../bench/expert/hiders';
import { ROWS, cell, cells, fleet, shotsAt } from '../../../test/support/notation';
import { CELLS, rowOf } from '../cell';
import { checkFleet, randomFleet } from '../fleet';
import { seaOf } from '../odds/sea';
import { seededRandom } from '../random';
import { RULES } from '../rules';
import { cellsOf } from '../ship';
import { sunkShips } from '../shots';
import { sum } from '../vector';
import { expertOptions } from './expert';
import { isOnBorder } from './fold';
import { beliefAfter } from './habits';
import { LEVELS } from './levels';
import { GAMES_REMEMBERED } from './memory';
import { STRATEGIES, sinkFleet, strategyFor } from './strategy';
import { surveyOf } from './survey';

const { classic, russian } = RULES;
const BORDER = fleet('A1h J7h F1v B10v J1h');

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const gamesOf = (fleets) => fleets.map((one) => ({ fleet: one, shots: [] }));

function meanShots(past, fleets, rules = classic) {
  const { aim } = strategyFor('expert', gamesOf(past));
  const random = seededRandom('learning');
  return sum(fleets.map((one) => sinkFleet(aim, rules, one, random).length)) / fleets.length;
}

const onBorder = ({ chance }) =>
  sum(CELLS.filter(isOnBorder).map((at) => chance[at])) / sum(chance);

/** The share of the chance of a hit that the expert sees on the border. */
function borderShare(past, shots = []) {
  const sea = seaOf({ rules: classic, shots });
  const before = beliefAfter(classic, gamesOf(past));
  const belief = sunkShips(shots).reduce((so, wreck) => so.after(wreck), before);
  return onBorder(surveyOf(sea, belief.blend(sea)));
}

describe('within a game', () => {
  test('wrecks on the border make it expect the other ships there', () => {
    /** Beside what it would be if all layouts were equally likely. */
    function leaning(ships) {
      const shots = shotsAt(ships, ships.slice(0, 3).flatMap(cellsOf));
      return borderShare([], shots) / onBorder(surveyOf(seaOf({ rules: classic, shots })));
    }
    expect(leaning(BORDER)).toBeGreaterThan(1.2 * leaning(fleet('B2h I5h F2v B10v J1h')));
  });

  test('misses on the border make it give up a habit that it had counted on', () => {
    const random = seededRandom('border');
    const past = times(10, () => hiders.border(random));
    const misses = shotsAt([], cells('A2 A5 A8 C1 F1 I1 J3 J6 J9 B10 E10 H10'));
    expect(borderShare(past)).toBeGreaterThan(0.8);
    expect(borderShare(past, misses)).toBeLessThan(0.3);
  });

  test('it fires only at cells that a review knows to be its options', () => {
    const shots = sinkFleet(STRATEGIES.expert.aim, classic, BORDER, seededRandom('options'));
    for (const [index, shot] of shots.entries()) {
      expect(expertOptions({ rules: classic, shots: shots.slice(0, index) })).toContain(shot.cell);
    }
  });

  test('a wreck that is off the board, or sunk twice, still leaves it a shot', () => {
    const ship = { ...BORDER[0], cell: cell('A9') };
    const twice = shotsAt(BORDER, cells('J1 J2'));
    for (const shots of [[{ cell: ship.cell, result: 'sunk', ship }], [...twice, ...twice]]) {
      expect(CELLS).toContain(STRATEGIES.expert.aim({ rules: classic, shots }, seededRandom(1)));
    }
  });
});

describe('from game to game', () => {
  test.each(['border', 'left', 'clump'])('ten fleets teach it the habit %s', (name) => {
    const random = seededRandom(name);
    const [past, next] = [10, 40].map((count) => times(count, () => hiders[name](random)));
    expect(meanShots(past, next)).toBeLessThan(meanShots([], next) - 3);
  });

  test.each([classic, russian])('it knows a $name fleet that it has seen twice', (rules) => {
    const same = randomFleet(rules, seededRandom('again'));
    expect(meanShots([same, same], [same, same, same], rules)).toBeLessThan(25);
  });

  test('neither moving one ship, nor taking turns with fleets, nor a mirror hides them', () => {
    const moved = fleet('A1h J7h F1v B10v E5h');
    const random = seededRandom('mirrors');
    const mirrored = times(12, () => hiders.turned(BORDER)(random));
    const firstFour = (past, next) =>
      sinkFleet(strategyFor('expert', gamesOf(past)).aim, classic, next, random).findLastIndex(
        (shot) => shot.result === 'sunk' && shot.ship.length > 2,
      );
    expect(firstFour([BORDER, BORDER], moved)).toBeLessThan(20);
    expect(meanShots([BORDER, fleet(ROWS), BORDER, fleet(ROWS)], [BORDER])).toBeLessThan(25);
    expect(meanShots(mirrored.slice(0, 6), mirrored.slice(6))).toBeLessThan(25);
  });

  test('after many uniform fleets it stops favouring the border, and then picks it up again', () => {
    const random = seededRandom('uniform');
    const past = times(30, () => hiders.uniform(random));
    expect(borderShare(past)).toBeLessThan(borderShare([]));
    expect(borderShare([...past, hiders.border(random), hiders.border(random)])).toBeGreaterThan(
      0.6,
    );
  });

  test('games with other ships, and games too long ago, count for nothing', () => {
    const random = seededRandom('others');
    const recent = times(GAMES_REMEMBERED, () => hiders.uniform(random));
    const others = times(3, () => randomFleet(russian, random));
    const play = (past) =>
      sinkFleet(strategyFor('expert', gamesOf(past)).aim, classic, BORDER, seededRandom(1));
    expect(play([BORDER, BORDER, ...recent, ...others])).toEqual(play(recent));
    expect(play(others)).toEqual(play([]));
  });

  test.each(LEVELS.slice(0, -1))('%s does not learn', (level) => {
    expect(strategyFor(level, gamesOf([BORDER, BORDER]))).toBe(STRATEGIES[level]);
  });

  test.each([classic, russian])('it hides a $name fleet from where they fire first', (rules) => {
    const random = seededRandom('hiding');
    const past = times(8, () => ({ fleet: randomFleet(rules, random), shots: CELLS.slice(0, 60) }));
    const fleets = times(30, () => strategyFor('expert', past).hide(rules, random));
    const covered = fleets.flat().flatMap(cellsOf);
    // Evenly hidden, 30% would be in the first three rows. Ships that may not touch need more room.
    const most = rules.touching ? 0.1 : 0.2;
    expect(covered.filter((at) => rowOf(at) < 3).length / covered.length).toBeLessThan(most);
    expect(fleets.every((one) => checkFleet(rules, one).ok)).toBe(true);
  });
});
