import type { Answer, Commitment, Reveal, ShipOpening } from '../../../game/commitment';
import { toBytes, toHex } from './values';

// As proto-loader gives them: declared fields have their types, and nothing more is sure. So what
// is read from them is an `object`, for a schema to check.

interface WireShip {
  cell: number;
  orientation: string | number;
  salt: Buffer;
}

export interface WireCommit {
  cells: Buffer[];
  ships: Buffer[];
}

export interface WireAnswer {
  cell: number;
  result: string | number;
  salt: Buffer;
  shipIndex?: number;
  ship?: WireShip | null;
}

export interface WireReveal {
  cellSalts: Buffer[];
  ships: WireShip[];
}

const ORIENTATIONS = { h: 'ORIENTATION_HORIZONTAL', v: 'ORIENTATION_VERTICAL' };
const RESULTS = { miss: 'SHOT_RESULT_MISS', hit: 'SHOT_RESULT_HIT', sunk: 'SHOT_RESULT_SUNK' };

function nameIn(handle: Record<string, string>, value: string | number): string | undefined {
  return Object.keys(handle).find((name) => handle[name] === value);
}

function writeShip({ cell, orientation, salt }: ShipOpening): WireShip {
  return { cell, orientation: ORIENTATIONS[orientation], salt: toBytes(salt) };
}

function readShip({ cell, orientation, salt }: WireShip): object {
  return { cell, orientation: nameIn(ORIENTATIONS, orientation), salt: toHex(salt) };
}

export function writeCommit({ cells, ships }: Commitment): WireCommit {
  return { cells: cells.map(toBytes), ships: ships.map(toBytes) };
}

export function readCommit({ cells, ships }: WireCommit): object {
  return { cells: cells.map(toHex), ships: ships.map(toHex) };
}

export function writeAnswer(answer: Answer): WireAnswer {
  const { cell, result, salt } = answer;
  const sunk = answer.result === 'sunk' ? answer.ship : undefined;
  const sinking = sunk && { shipIndex: sunk.index, ship: writeShip(sunk) };
  return { cell, result: RESULTS[result], salt: toBytes(salt), ...sinking };
}

export function readAnswer({ cell, result, salt, ship, shipIndex: index }: WireAnswer): object {
  const sunk = ship && { ...readShip(ship), index };
  return { cell, result: nameIn(RESULTS, result), salt: toHex(salt), ship: sunk };
}

export function writeReveal({ cellSalts, ships }: Reveal): WireReveal {
  return { cellSalts: cellSalts.map(toBytes), ships: ships.map(writeShip) };
}

export function readReveal({ cellSalts, ships }: WireReveal): object {
  return { cellSalts: cellSalts.map(toHex), ships: ships.map(readShip) };
}
