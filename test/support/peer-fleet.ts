import { createHash, randomBytes } from 'node:crypto';

const LENGTHS = [5, 4, 3, 3, 2];
export const ALL_CELLS = Array.from({ length: 100 }, (_, cell) => cell);

export const digest = (line: string) => createHash('sha256').update(line).digest();
export const cellName = (cell: number) =>
  `${'ABCDEFGHIJ'[Math.floor(cell / 10)]}${(cell % 10) + 1}`;
export const cellAt = (name: string) => (name.charCodeAt(0) - 65) * 10 + Number(name.slice(1)) - 1;

const isAcross = (ship) => ship.orientation === 'ORIENTATION_HORIZONTAL';

const cellDigest = (cell: number, isShip: boolean, salt: Buffer, context: string) =>
  digest(
    `battleship.v1.cell ${cellName(cell)} ${isShip ? 'ship' : 'water'} ${salt.toString('hex')} ${context}`,
  );

const shipDigest = (index: number, ship, context: string) =>
  digest(
    `battleship.v1.ship ${index} ${cellName(ship.cell)}${isAcross(ship) ? 'h' : 'v'} ${ship.salt.toString('hex')} ${context}`,
  );

const cellsOf = (ship, index: number): number[] =>
  Array.from({ length: LENGTHS[index] }, (_, step) => ship.cell + step * (isAcross(ship) ? 1 : 10));

export const openingOf = (place: string, salt = randomBytes(16)) => ({
  cell: cellAt(place.slice(0, -1)),
  orientation: place.endsWith('h') ? 'ORIENTATION_HORIZONTAL' : 'ORIENTATION_VERTICAL',
  salt,
});

/** Seals any layout, legal or not. The cells named in `asWater` are sealed as water regardless. */
export function seal(fleet: string, context: string, asWater: string[] = []) {
  const ships = fleet.split(' ').map((place) => openingOf(place));
  const covered = ships.flatMap(cellsOf).filter((cell) => !asWater.includes(cellName(cell)));
  const cellSalts = ALL_CELLS.map(() => randomBytes(16));
  return {
    commit: {
      cells: cellSalts.map((salt, cell) => cellDigest(cell, covered.includes(cell), salt, context)),
      ships: ships.map((ship, index) => shipDigest(index, ship, context)),
    },
    reveal: { cellSalts, ships },
    /** `shots` holds every cell fired at so far, this one included. */
    answer(cell: number, shots: number[]) {
      const salt = cellSalts[cell];
      if (!covered.includes(cell)) return { cell, salt, result: 'SHOT_RESULT_MISS' };
      const shipIndex = ships.findIndex((ship, index) => cellsOf(ship, index).includes(cell));
      const ship = ships[shipIndex];
      return cellsOf(ship, shipIndex).every((part) => shots.includes(part))
        ? { cell, salt, result: 'SHOT_RESULT_SUNK', shipIndex, ship }
        : { cell, salt, result: 'SHOT_RESULT_HIT' };
    },
  };
}

/** Whether the other side's answers and reveal all open its commitment. */
export function passesAudit({ commit, answers, reveal }, context: string): boolean {
  const opensCell = (cell, isShip, salt) =>
    cellDigest(cell, isShip, salt, context).equals(commit.cells[cell]);
  const opensShip = (ship, index) => shipDigest(index, ship, context).equals(commit.ships[index]);
  const covered = new Set(reveal.ships.flatMap(cellsOf));
  return (
    covered.size === 17 &&
    reveal.ships.every(opensShip) &&
    ALL_CELLS.every((cell) => opensCell(cell, covered.has(cell), reveal.cellSalts[cell])) &&
    answers.every(
      ({ cell, result, salt, ship, shipIndex }) =>
        opensCell(cell, result !== 'SHOT_RESULT_MISS', salt) &&
        (result !== 'SHOT_RESULT_SUNK' || opensShip(ship, shipIndex)),
    )
  );
}
