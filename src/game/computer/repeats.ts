import { berthsOf } from '../odds/berth';
import { remembered } from '../remembered';
import type { Hull } from '../ship';
import { SLOT_COUNT, slotOf } from './berth-weights';
import { imagesOf } from './fold';
import { SLACK, type Guess, type Habit } from './style';

/** Each use of a fleet counts for this share of the one after it. */
const FADE = 0.75;
const FLEETS_KEPT = 10;

/** A fleet that may come again, as the slots of its ships. */
interface Candidate {
  readonly slots: readonly number[];
  readonly weight: number;
}

/** For each ship, how many times likelier than by chance its slot is when its fleet is used again. */
const shipOddsOf = remembered((fleet: readonly Hull[]) =>
  fleet.map((hull, index) => {
    const alike = fleet.findLastIndex(({ length }) => length === hull.length) - index + 1;
    return { slot: slotOf(hull), odds: ((1 - SLACK) * berthsOf(hull.length).length) / alike };
  }),
);

/** The habit of using one of some known fleets, perhaps with a ship or two moved. */
abstract class KnownFleets implements Habit {
  protected candidates: readonly Candidate[] = [];

  abstract see(fleet: readonly Hull[]): void;

  evidence(fleet: readonly Hull[]): number {
    if (this.candidates.length === 0) return 1;
    const ships = shipOddsOf(fleet);
    let evidence = 0;
    let total = 0;
    for (const { slots, weight } of this.candidates) {
      let product = weight;
      for (const { slot, odds } of ships) product *= slots.includes(slot) ? odds + SLACK : SLACK;
      evidence += product;
      total += weight;
    }
    return evidence / total;
  }

  guesses(): Guess[] {
    const total = this.candidates.reduce((sum, { weight }) => sum + weight, 0);
    return this.candidates.map(({ slots, weight }) => {
      const places = new Float64Array(SLOT_COUNT);
      for (const slot of slots) places[slot] = 1;
      return { style: { places }, share: weight / total };
    });
  }
}

/** The opponent uses a recent fleet again. */
export class Repeats extends KnownFleets {
  see(fleet: readonly Hull[]): void {
    const slots = fleet.map(slotOf);
    const same = this.candidates.find((one) => one.slots.every((slot) => slots.includes(slot)));
    this.candidates = [
      { slots, weight: 1 + FADE * (same?.weight ?? 0) },
      ...this.candidates
        .filter((one) => one !== same)
        .map((one) => ({ slots: one.slots, weight: one.weight * FADE })),
    ].slice(0, FLEETS_KEPT);
  }
}

/** The opponent turns or mirrors the last fleet. */
export class Mirrors extends KnownFleets {
  see(fleet: readonly Hull[]): void {
    this.candidates = otherImagesOf(fleet);
  }
}

const otherImagesOf = remembered((fleet: readonly Hull[]): Candidate[] => {
  const ships = fleet.map((hull) => imagesOf(hull).map(slotOf));
  return [1, 2, 3, 4, 5, 6, 7].map((image) => ({
    slots: ships.map((images) => images[image] ?? 0),
    weight: 1,
  }));
});
