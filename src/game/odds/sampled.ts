import { CELL_COUNT } from '../cell';
import { pick, type Random } from '../random';
import { add } from '../vector';
import type { Berth } from './berth';
import { berthsWhere, countBerths, nthBerth, strike, type BerthSet } from './berth-set';
import { emptyCover, extend, firstUncovered, optionsThrough, type Cover } from './cover';
import { claimedBy, fits, type Counts, type Sea } from './sea';

/** Ships placed at random, and the product of the choices that there were: 0 at a dead end. */
interface Draw {
  readonly placed: readonly Berth[];
  readonly weight: number;
}

/** One ship through each hit that is still uncovered. */
function coverHits(sea: Sea, random: Random): { cover: Cover; weight: number } {
  for (let cover = emptyCover(sea), choices = 1; ;) {
    const hit = firstUncovered(cover, sea.hits);
    // A hit could be on any ship of the chosen length, whereas the rest go in a fixed order.
    if (hit === undefined) return { cover, weight: choices * cover.ways };
    const options = optionsThrough(sea, cover, hit);
    if (options.length === 0) return { cover, weight: 0 };
    choices *= options.length;
    cover = extend(sea, cover, pick(options, random));
  }
}

/** `free` starts as the berths that fit the answers, and is used up. */
function drawLayout(sea: Sea, free: BerthSet, random: Random): Draw {
  const start = coverHits(sea, random);
  const { rest } = start.cover;
  const placed = [...start.cover.placed];
  let { weight } = start;
  for (const berth of placed) strike(free, claimedBy(sea, berth), rest[0] ?? 0);
  for (const length of rest) {
    const choices = countBerths(free, length);
    weight *= choices;
    if (weight === 0) break;
    const berth = nthBerth(free, length, Math.floor(random() * choices));
    placed.push(berth);
    strike(free, claimedBy(sea, berth), length);
  }
  return { placed, weight };
}

/**
 * Knuth's estimator: ships are placed one by one at random, those on hits first, and each whole
 * layout stands for as many as the product of the choices that there were on the way to it.
 */
export function countBySampling(sea: Sea, samples: number, random: Random): Counts {
  const fitting = berthsWhere((berth) => fits(sea, berth), sea.afloat[0] ?? 0);
  const free = fitting.slice();
  const cells = new Float64Array(CELL_COUNT);
  let layouts = 0;

  for (let sample = 0; sample < samples; sample++) {
    free.set(fitting);
    const { placed, weight } = drawLayout(sea, free, random);
    const share = weight / samples;
    layouts += share;
    for (const berth of placed) for (const cell of berth.cells) add(cells, cell, share);
  }
  return { layouts, cells };
}
