import { SIZE, columnOf, rowOf, type Cell } from '../../src/game/cell';
import { fleetDrawer, weighBerths } from '../../src/game/computer/berth-weights';
import { imagesOf, isOnBorder, weighByFolds } from '../../src/game/computer/fold';
import { tuningFor } from '../../src/game/computer/tuning';
import { legalFleet, randomFleet, type Fleet } from '../../src/game/fleet';
import type { Random } from '../../src/game/random';
import { RULES } from '../../src/game/rules';
import { gap } from '../../src/game/ship';

const { classic } = RULES;
const CLUMP = 5;

/** Hides a classic fleet. */
export type Hider = (random: Random) => Fleet;

const within = (holds: (cell: Cell) => boolean): Hider =>
  fleetDrawer(
    classic,
    weighBerths(({ cells }) => Number(cells.every(holds))),
  );

export const uniform: Hider = (random) => randomFleet(classic, random);
export const likePeople = fleetDrawer(classic, weighByFolds(tuningFor(true).people));
export const border = within(isOnBorder);
export const middle = within((cell) => !isOnBorder(cell));
export const left = within((cell) => columnOf(cell) < SIZE / 2);
export const right = within((cell) => columnOf(cell) >= SIZE / 2);

/** In a square of five cells a side, which is somewhere else in each game. */
export const clump: Hider = (random) => {
  const span = (): ((line: number) => boolean) => {
    const first = Math.floor(random() * (SIZE - CLUMP + 1));
    return (line) => line >= first && line < first + CLUMP;
  };
  const [rows, columns] = [span(), span()];
  return within((cell) => rows(rowOf(cell)) && columns(columnOf(cell)))(random);
};

/** No ship touches another. */
export const apart: Hider = (random) => {
  for (;;) {
    const fleet = uniform(random);
    if (fleet.every((one) => fleet.every((other) => one === other || gap(one, other) > 1))) {
      return fleet;
    }
  }
};

/** One fleet, turned or mirrored at random. */
export const turned =
  (fleet: Fleet): Hider =>
  (random) => {
    const image = Math.floor(random() * 8);
    return legalFleet(
      classic,
      fleet.map((ship) => imagesOf(ship)[image] ?? ship),
    );
  };
