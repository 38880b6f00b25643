import type { Answer, Commitment, Reveal, ShipOpening } from '../../../game/commitment';
import type { WireAnswer, WireCommit, WireReveal, WireShipOpening } from '../generated/wire-types';
import { ORIENTATION, SHOT_RESULT } from './enums';
import { toBytes, toHex, type Outgoing } from './values';

// Decoding gives each field its type, and says nothing of its length or its range. So each reader
// returns a plain `object`, which is of no use until a schema has checked it.

function writeShip({ cell, orientation, salt }: ShipOpening): Outgoing<WireShipOpening> {
  return { cell, orientation: ORIENTATION.write(orientation), salt: toBytes(salt) };
}

function readShip({ cell, orientation, salt }: WireShipOpening): object {
  return { cell, orientation: ORIENTATION.read(orientation), salt: toHex(salt) };
}

export function writeCommit({ cells, ships }: Commitment): Outgoing<WireCommit> {
  return { cells: cells.map(toBytes), ships: ships.map(toBytes) };
}

export function readCommit({ cells, ships }: WireCommit): object {
  return { cells: cells.map(toHex), ships: ships.map(toHex) };
}

export function writeAnswer(answer: Answer): Outgoing<WireAnswer> {
  const sunk = answer.result === 'sunk' ? answer.ship : undefined;
  return {
    cell: answer.cell,
    result: SHOT_RESULT.write(answer.result),
    salt: toBytes(answer.salt),
    shipIndex: sunk?.index,
    ship: sunk && writeShip(sunk),
  };
}

export function readAnswer({ cell, result, salt, ship, shipIndex: index }: WireAnswer): object {
  const sunk = ship && { ...readShip(ship), index };
  return { cell, result: SHOT_RESULT.read(result), salt: toHex(salt), ship: sunk };
}

export function writeReveal({ cellSalts, ships }: Reveal): Outgoing<WireReveal> {
  return { cellSalts: cellSalts.map(toBytes), ships: ships.map(writeShip) };
}

export function readReveal({ cellSalts, ships }: WireReveal): object {
  return { cellSalts: cellSalts.map(toHex), ships: ships.map(readShip) };
}
