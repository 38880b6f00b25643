import { CELL_COUNT } from '../cell';
import { meets } from '../cell-set';
import { pick, type Random } from '../random';
import { add } from '../vector';
import { berthsOf } from './berth';
import { emptyCover, extend, firstUncovered, optionsThrough } from './cover';
import { fits, type Counts, type Sea } from './sea';

/**
 * Knuth's estimator: ships are placed one by one at random, those on hits first, and each whole
 * layout stands for as many as the product of the choices that there were on the way to it.
 */
export function countBySampling(sea: Sea, samples: number, random: Random): Counts {
  const fitting = new Map(
    sea.afloat.map((length) => [length, berthsOf(length).filter((berth) => fits(sea, berth))]),
  );
  const cells = new Float64Array(CELL_COUNT);
  let layouts = 0;

  for (let sample = 0; sample < samples; sample++) {
    let cover = emptyCover(sea);
    let weight = 1 / samples;
    for (let length = cover.rest[0]; length !== undefined && weight > 0; length = cover.rest[0]) {
      const { claimed, ways } = cover;
      const hit = firstUncovered(cover, sea.hits);
      const options =
        hit === undefined
          ? (fitting.get(length) ?? []).filter(({ body }) => !meets(body, claimed))
          : optionsThrough(sea, cover, hit);
      weight *= options.length;
      if (weight > 0) cover = extend(sea, cover, pick(options, random));
      // A hit could be on any ship of the chosen length, whereas the rest go in a fixed order.
      if (hit !== undefined) weight *= cover.ways / ways;
    }
    if (firstUncovered(cover, sea.hits) !== undefined) continue;
    layouts += weight;
    for (const berth of cover.placed) for (const cell of berth.cells) add(cells, cell, weight);
  }
  return { layouts, cells };
}
