import { heardChat } from '../../game/chat';
import type { ShipOpening } from '../../game/commitment';
import { IGNORED, messageSchema, type Message } from '../../machine/message';
import { toBytes, toHex } from './wire-values';

/** A message as proto-loader gives it: declared fields have their types, and nothing more is sure. */
interface WireShip {
  cell: number;
  orientation: string | number;
  salt: Buffer;
}

export interface WireMessage {
  commit?: { cells: Buffer[]; ships: Buffer[] };
  shot?: { cell: number };
  answer?: {
    cell: number;
    result: string | number;
    salt: Buffer;
    shipIndex?: number;
    ship?: WireShip | null;
  };
  reveal?: { cellSalts: Buffer[]; ships: WireShip[] };
  resign?: { early?: boolean };
  claim?: object;
  rematch?: object;
  leave?: object;
  chat?: { text: string };
}

const ORIENTATIONS = { h: 'ORIENTATION_HORIZONTAL', v: 'ORIENTATION_VERTICAL' };
const RESULTS = { miss: 'SHOT_RESULT_MISS', hit: 'SHOT_RESULT_HIT', sunk: 'SHOT_RESULT_SUNK' };

function nameIn(table: Record<string, string>, value: string | number): string | undefined {
  return Object.keys(table).find((name) => table[name] === value);
}

function writeShip({ cell, orientation, salt }: ShipOpening): WireShip {
  return { cell, orientation: ORIENTATIONS[orientation], salt: toBytes(salt) };
}

function readShip({ cell, orientation, salt }: WireShip): object {
  return { cell, orientation: nameIn(ORIENTATIONS, orientation), salt: toHex(salt) };
}

export function writeMessage(message: Message): WireMessage {
  switch (message.type) {
    case 'commit': {
      const { cells, ships } = message.commitment;
      return { commit: { cells: cells.map(toBytes), ships: ships.map(toBytes) } };
    }
    case 'shot':
      return { shot: { cell: message.cell } };
    case 'answer': {
      const { answer } = message;
      const sinking = answer.result === 'sunk' && {
        shipIndex: answer.ship.index,
        ship: writeShip(answer.ship),
      };
      const { cell, result, salt } = answer;
      return { answer: { cell, result: RESULTS[result], salt: toBytes(salt), ...sinking } };
    }
    case 'reveal': {
      const { cellSalts, ships } = message.reveal;
      return { reveal: { cellSalts: cellSalts.map(toBytes), ships: ships.map(writeShip) } };
    }
    case 'resign':
      return { resign: { early: message.early } };
    case 'chat':
      return { chat: { text: message.text } };
    case 'ignored':
      return {};
    default:
      return { [message.type]: {} };
  }
}

function unchecked(type: string, wire: WireMessage): object {
  const { commit, shot, answer, reveal, resign, chat } = wire;
  if (chat) return { type, text: heardChat(chat.text) };
  if (commit) {
    return { type, commitment: { cells: commit.cells.map(toHex), ships: commit.ships.map(toHex) } };
  }
  if (answer) {
    const { cell, result, salt, ship, shipIndex: index } = answer;
    const sunk = ship && { ...readShip(ship), index };
    return {
      type,
      answer: { cell, result: nameIn(RESULTS, result), salt: toHex(salt), ship: sunk },
    };
  }
  if (reveal) {
    const { cellSalts, ships } = reveal;
    return { type, reveal: { cellSalts: cellSalts.map(toHex), ships: ships.map(readShip) } };
  }
  return { type, ...shot, ...(resign?.early && resign) };
}

/** Anything but exactly one known, well-formed message is ignored. */
export function readMessage(wire: WireMessage): Message {
  const [type, second] = Object.keys(wire);
  if (type === undefined || second !== undefined) return IGNORED;
  return messageSchema.safeParse(unchecked(type, wire)).data ?? IGNORED;
}
