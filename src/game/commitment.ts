import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { CELL_COUNT, formatCell, type Cell } from './cell';
import type { Layout } from './fleet';
import type { Rules } from './rules';
import { cellsOf, formatPlacement, placementOf, shipAt, type Placement } from './ship';
import type { Shot } from './shots';

/** Bytes as lower-case hexadecimal. */
export type Hex = string;

export const SALT_BYTES = 16;
export const DIGEST_BYTES = 32;

/** One digest for each cell (ship or water) and one for each ship (its place). */
export interface Commitment {
  readonly cells: readonly Hex[];
  readonly ships: readonly Hex[];
}

export interface ShipOpening extends Placement {
  readonly salt: Hex;
}

/** Opens a whole commitment. Its owner keeps it secret until the match is over. */
export interface Reveal {
  readonly cellSalts: readonly Hex[];
  readonly ships: readonly ShipOpening[];
}

/** An answer with its proof: it opens the cell, and a sinking also opens the ship. */
export type Answer = { readonly cell: Cell; readonly salt: Hex } & (
  | { readonly result: 'miss' | 'hit' }
  | { readonly result: 'sunk'; readonly ship: ShipOpening & { readonly index: number } }
);

/** SHA-256 of the words joined by spaces. Only the last word may itself hold a space. */
export function digest(...words: readonly string[]): Hex {
  return bytesToHex(sha256(utf8ToBytes(words.join(' '))));
}

export function cellDigest(context: string, cell: Cell, isShip: boolean, salt: Hex): Hex {
  return digest('battleship.v1.cell', formatCell(cell), isShip ? 'ship' : 'water', salt, context);
}

export function shipDigest(context: string, index: number, ship: ShipOpening): Hex {
  return digest('battleship.v1.ship', String(index), formatPlacement(ship), ship.salt, context);
}

export function saltsNeeded(rules: Rules): number {
  return CELL_COUNT + rules.ships.length;
}

function nth<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError('Every cell and every ship needs a salt');
  return item;
}

/** Deals the salts out: the first hundred to the cells, the rest to the ships. */
export function saltFleet(layout: Layout, salts: readonly Hex[]): Reveal {
  return {
    cellSalts: salts.slice(0, CELL_COUNT),
    ships: layout.map((ship, i) => ({ ...placementOf(ship), salt: nth(salts, CELL_COUNT + i) })),
  };
}

export function commit(rules: Rules, context: string, secret: Reveal): Commitment {
  const covered = new Set(secret.ships.flatMap((ship, i) => cellsOf(shipAt(rules, i, ship))));
  return {
    cells: secret.cellSalts.map((salt, cell) => cellDigest(context, cell, covered.has(cell), salt)),
    ships: secret.ships.map((ship, index) => shipDigest(context, index, ship)),
  };
}

export function prove(secret: Reveal, shot: Shot): Answer {
  const { cell } = shot;
  const salt = nth(secret.cellSalts, cell);
  if (shot.result !== 'sunk') return { cell, result: shot.result, salt };
  const { index } = shot.ship;
  return { cell, result: 'sunk', salt, ship: { index, ...nth(secret.ships, index) } };
}
