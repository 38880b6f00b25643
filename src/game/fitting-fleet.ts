import { meets } from './cell-set';
import { checkFleet, type Fleet, type Layout } from './fleet';
import { berthsOf, type Berth } from './odds/berth';
import { emptyCover, extend, firstUncovered, optionsThrough, type Cover } from './odds/cover';
import { fits, seaOf, type Sea } from './odds/sea';
import { pick, type Random } from './random';
import { answerShot, sunkShips, type Shot, type Waters } from './shots';

/** After this many dead ends, the answers are taken to contradict each other. */
const ATTEMPTS = 2000;

function isSameAnswer(given: Shot, truth: Shot): boolean {
  if (given.result !== 'sunk' || truth.result !== 'sunk') return given.result === truth.result;
  return given.ship.index === truth.ship.index && given.ship.cell === truth.ship.cell;
}

/** The layout as a fleet, if it is legal and would have given every one of these answers. */
export function asFittingFleet({ rules, shots }: Waters, layout: Layout): Fleet | undefined {
  const fleet = checkFleet(rules, layout);
  if (!fleet.ok) return undefined;
  const isTrue = (shot: Shot, index: number): boolean =>
    isSameAnswer(shot, answerShot(fleet.value, shots.slice(0, index), shot.cell));
  return shots.every(isTrue) ? fleet.value : undefined;
}

/** Places the rest of the ships afloat at random, those on hits first. Nothing at a dead end. */
function complete(sea: Sea, cover: Cover, random: Random): readonly Berth[] | undefined {
  const [length] = cover.rest;
  if (length === undefined) return cover.placed;
  const hit = firstUncovered(cover, sea.hits);
  const options =
    hit === undefined
      ? berthsOf(length).filter((berth) => !meets(berth.body, cover.claimed) && fits(sea, berth))
      : optionsThrough(sea, cover, hit);
  if (options.length === 0) return undefined;
  return complete(sea, extend(sea, cover, pick(options, random)), random);
}

/** Some fleet that would have given every one of these answers, if one can be found. */
export function drawFittingFleet(waters: Waters, random: Random): Fleet | undefined {
  const sea = seaOf(waters);
  const sunk = sunkShips(waters.shots);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const afloat = complete(sea, emptyCover(sea), random)?.toSorted((a, b) => b.length - a.length);
    if (!afloat) continue;
    const layout = waters.rules.ships.flatMap(
      (_, index) => sunk.find((ship) => ship.index === index) ?? afloat.shift() ?? [],
    );
    const fleet = asFittingFleet(waters, layout);
    if (fleet) return fleet;
  }
  return undefined;
}
