import { CELL_COUNT, columnOf, rowOf } from '../cell';
import { berthsOf } from '../odds/berth';
import { remembered } from '../remembered';
import type { Rules } from '../rules';
import type { Hull } from '../ship';
import { add, at, dot, sum } from '../vector';
import { SLOTS_PER_LENGTH, berthAt, slotOf, weighBerths } from './berth-weights';
import type { Guess, Habit } from './style';

/** A ship says this much about ships that lie the other way in the same place. */
const TURNED = 0.4;
/** Each fleet counts for this share of the one after it. */
const FADE = 0.9;
/** As many fleets again are taken to have been uniform, so that chance is not read as a habit. */
const DOUBT = 2;

/** For each cell with a ship across it, and then for each with a ship down it. */
type Heat = Float64Array;

const offsetOf = ({ orientation }: Hull): number => (orientation === 'h' ? 0 : CELL_COUNT);

const glows: (Heat | undefined)[] = [];

/** The heat that one ship gives, to its own cells and less to those around. */
function glowOf(hull: Hull): Heat {
  return (glows[slotOf(hull)] ??= Float64Array.from({ length: SLOTS_PER_LENGTH }, (_, index) => {
    const cell = index % CELL_COUNT;
    const alike = hull.length === 1 || index - cell === offsetOf(hull);
    let glow = 0;
    for (const own of berthAt(hull).cells) {
      glow += 0.4 ** ((rowOf(own) - rowOf(cell)) ** 2 + (columnOf(own) - columnOf(cell)) ** 2);
    }
    return alike ? glow : glow * TURNED;
  }));
}

function warm(heat: Heat, hull: Hull, weight: number): void {
  const glow = glowOf(hull);
  for (let index = 0; index < heat.length; index++) add(heat, index, weight * at(glow, index));
}

/** Every past fleet is gone through again before each game. */
const heatOf = remembered((fleet: readonly Hull[]): Heat => {
  const heat = new Float64Array(SLOTS_PER_LENGTH);
  for (const hull of fleet) warm(heat, hull, 1);
  return heat;
});

/** What a uniformly random fleet gives on average. */
interface Baseline {
  readonly heat: Heat;
  /** The share of the ships' cells that is on each entry of a heat. */
  readonly cover: Heat;
}

const baselineOf = remembered((ships: Rules['ships']): Baseline => {
  const [heat, cover] = [new Float64Array(SLOTS_PER_LENGTH), new Float64Array(SLOTS_PER_LENGTH)];
  const cells = sum(ships.map(({ length }) => length));
  for (const { length } of ships) {
    const berths = berthsOf(length);
    for (const berth of berths) {
      warm(heat, berth, 1 / berths.length);
      for (const cell of berth.cells) add(cover, offsetOf(berth) + cell, 1 / berths.length / cells);
    }
  }
  return { heat, cover };
});

/** The parts of the board, and the way of lying, that an opponent's ships have favoured so far. */
export class FavouriteWaters implements Habit {
  private readonly baseline: Baseline;
  private readonly heat = new Float64Array(SLOTS_PER_LENGTH);
  private fleets = 0;
  /** How much more than usual each entry of the heat is favoured. */
  private readonly favour = new Float64Array(SLOTS_PER_LENGTH).fill(1);

  constructor(rules: Rules) {
    this.baseline = baselineOf(rules.ships);
  }

  see(fleet: readonly Hull[]): void {
    const { heat, favour, baseline } = this;
    this.fleets = this.fleets * FADE + 1;
    const latest = heatOf(fleet);
    const share = 1 / (this.fleets + DOUBT);
    for (let index = 0; index < heat.length; index++) {
      heat[index] = at(heat, index) * FADE + at(latest, index);
      const ratio = (at(heat, index) / at(baseline.heat, index) + DOUBT) * share;
      // Blurring and doubt have flattened the habit, and the square gives some of its shape back.
      favour[index] = ratio * ratio;
    }
  }

  evidence(fleet: readonly Hull[]): number {
    const usual = dot(this.favour, this.baseline.cover);
    return fleet.reduce((odds, hull) => (odds * this.weightOf(hull)) / (usual * hull.length), 1);
  }

  guesses(): Guess[] {
    return [{ style: { places: weighBerths((berth) => this.weightOf(berth)) }, share: 1 }];
  }

  private weightOf(hull: Hull): number {
    let weight = 0;
    for (const cell of berthAt(hull).cells) weight += at(this.favour, offsetOf(hull) + cell);
    return weight;
  }
}
