import { expect, test } from 'vitest';
import { STRATEGIES, sinkFleet } from '../computer/strategy';
import { randomFleet } from '../fleet';
import { seededRandom } from '../random';
import { RULES } from '../rules';
import { sunkSeat } from '../turn';
import { positionsOf, winChance } from './win-chance';

/** Both fire the same shots at the same fleet, so only the order of turns parts them. */
function twins(rules) {
  const random = seededRandom('twins');
  const shots = sinkFleet(STRATEGIES.hard.aim, rules, randomFleet(rules, random), random);
  const player = { shots, costs: shots.map(() => 0.05) };
  return { host: player, guest: player };
}

test.each(Object.values(RULES))(
  'under $name rules it runs from the opener’s edge to the result',
  (rules) => {
    const players = twins(rules);
    const [first, ...later] = positionsOf(rules, 'host', players);
    const last = later.at(-1);
    expect(winChance(rules, players, first)).toBeGreaterThan(0.5);
    expect(winChance(rules, players, first)).toBeLessThan(0.65);
    expect(winChance(rules, players, last)).toBe(sunkSeat(last.turn) === 'guest' ? 1 : 0);
  },
);

test('the better aim is the favourite from the start', () => {
  const { host } = twins(RULES.classic);
  const players = { host, guest: { ...host, costs: host.costs.map(() => 0.35) } };
  const [first] = positionsOf(RULES.classic, 'guest', players);
  expect(winChance(RULES.classic, players, first)).toBeGreaterThan(0.8);
});
