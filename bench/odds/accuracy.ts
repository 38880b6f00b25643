import { CELLS } from '../../src/game/cell';
import { has } from '../../src/game/cell-set';
import { countBySampling } from '../../src/game/odds/sampled';
import { seaOf } from '../../src/game/odds/sea';
import { seededRandom } from '../../src/game/random';
import type { Waters } from '../../src/game/shots';
import { at } from '../../src/game/vector';
import type { OddsOf } from './versions';

const REFERENCE_SAMPLES = 300_000;

/** Measures how far an estimate is from a far longer one, in points, at each cell still in doubt. */
export function errorMeter(positions: readonly Waters[]): (oddsOf: OddsOf) => number[] {
  const references = positions.map((waters, index) => {
    const sea = seaOf(waters);
    const random = seededRandom('odds reference', index);
    const open = CELLS.filter((cell) => !has(sea.known, cell));
    return { waters, open, ...countBySampling(sea, REFERENCE_SAMPLES, random) };
  });
  return (oddsOf) =>
    references.flatMap(({ waters, open, layouts, cells }) => {
      const estimate = oddsOf(waters).cells;
      return open.map((cell) => 100 * Math.abs((estimate[cell] ?? 0) - at(cells, cell) / layouts));
    });
}
