import { berthAt } from '../../src/game/computer/berth-weights';
import { sinkFleet, type Strategy } from '../../src/game/computer/strategy';
import { formatFleet, legalFleet, type Fleet } from '../../src/game/fleet';
import type { Random } from '../../src/game/random';
import type { Rules } from '../../src/game/rules';
import { LearningHider, moveOneShip } from './learning-hider';

/** The hider's heat in each round of games, from uniform fleets to its favourites. */
const HEATS = [Infinity, 1.5, 1, 0.7, 0.5, 0.5];
const GAMES_A_ROUND = 2000;

/** Plays every fleet, drops the shorter-lived half, and plays the rest twice as often. */
function longestLasting(fleets: readonly Fleet[], play: (fleet: Fleet) => number): Fleet[] {
  const distinct = new Map(fleets.map((fleet) => [formatFleet(fleet), fleet]));
  let entries = Array.from(distinct.values(), (fleet) => ({ fleet, shots: 0 }));
  for (let games = 12; entries.length > 1; games *= 2) {
    for (const entry of entries) {
      for (let game = 0; game < games; game++) entry.shots += play(entry.fleet);
    }
    entries = entries.sort((a, b) => b.shots - a.shots).slice(0, Math.ceil(entries.length / 2));
  }
  return entries.map(({ fleet }) => fleet);
}

/**
 * Searches for the fleet that takes `aim` most shots: among a hider's favourites, and then among the
 * best one's neighbours. The winner was lucky too, so it has to be measured again.
 */
export function findWorstFleet(aim: Strategy['aim'], rules: Rules, random: Random): Fleet[] {
  const hider = new LearningHider(rules, random);
  for (const heat of HEATS) hider.play(aim, GAMES_A_ROUND, heat);
  const play = (fleet: Fleet): number => sinkFleet(aim, rules, fleet, random).length;
  const favourites = longestLasting(hider.draw(64, 0.2, 300), play);
  const neighbours = favourites.flatMap((fleet) =>
    Array.from({ length: 80 }, () => moveOneShip(rules, fleet.map(berthAt), random)),
  );
  const moved = neighbours.flatMap((berths) => (berths ? [legalFleet(rules, berths)] : []));
  return [...favourites, ...longestLasting(moved, play)];
}
