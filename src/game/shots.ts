import { CELLS, type Cell } from './cell';
import type { Rules } from './rules';
import { cellsOf, covers, type Ship } from './ship';

export type ShotResult = 'miss' | 'hit' | 'sunk';

/** A shot with its answer. A hit does not name the ship; a sinking reveals it. */
export type Shot =
  | { readonly cell: Cell; readonly result: 'miss' | 'hit' }
  | { readonly cell: Cell; readonly result: 'sunk'; readonly ship: Ship };

/** All that a shooter knows. It has no place for a ship that is still afloat. */
export interface Waters {
  readonly rules: Rules;
  readonly shots: readonly Shot[];
}

export type Mark = 'unexplored' | ShotResult;

/** The true answer to a shot at `cell`, after the earlier shots at the same ships. */
export function answerShot(
  ships: readonly Ship[],
  earlier: readonly { readonly cell: Cell }[],
  cell: Cell,
): Shot {
  const ship = ships.find((candidate) => covers(candidate, cell));
  if (!ship) return { cell, result: 'miss' };
  const isHit = (part: Cell): boolean => part === cell || earlier.some((s) => s.cell === part);
  return cellsOf(ship).every(isHit) ? { cell, result: 'sunk', ship } : { cell, result: 'hit' };
}

export function sunkShips(shots: readonly Shot[]): Ship[] {
  return shots.filter((shot) => shot.result === 'sunk').map(({ ship }) => ship);
}

export function shipsLeft({ rules, shots }: Waters): number {
  return rules.ships.length - sunkShips(shots).length;
}

/** What is known of each cell. Every cell of a sunk ship reads `sunk`. */
export function marksOf(shots: readonly Shot[]): Mark[] {
  const marks = CELLS.map((): Mark => 'unexplored');
  for (const shot of shots) {
    marks[shot.cell] = shot.result;
    if (shot.result === 'sunk') for (const cell of cellsOf(shot.ship)) marks[cell] = 'sunk';
  }
  return marks;
}

/** The share of shots that struck a ship, from 0 to 1. */
export function accuracy(shots: readonly Shot[]): number {
  return shots.filter((shot) => shot.result !== 'miss').length / Math.max(1, shots.length);
}
