import { heardChat } from '../../../game/chat';
import { IGNORED, messageSchema, type Message } from '../../../machine/protocol/message';
import {
  readAnswer,
  readCommit,
  readReveal,
  writeAnswer,
  writeCommit,
  writeReveal,
  type WireAnswer,
  type WireCommit,
  type WireReveal,
} from './proof';
import { readRace, writeRace, type WireRace } from './race';
import { onlyCase } from './values';

export interface WireMessage {
  commit?: WireCommit;
  shot?: { cell: number };
  answer?: WireAnswer;
  reveal?: WireReveal;
  resign?: { early?: boolean };
  claim?: { early?: boolean };
  rematch?: object;
  leave?: object;
  chat?: { text: string };
  race?: WireRace;
}

export function writeMessage(message: Message): WireMessage {
  switch (message.type) {
    case 'commit':
      return { commit: writeCommit(message.commitment) };
    case 'shot':
      return { shot: { cell: message.cell } };
    case 'answer':
      return { answer: writeAnswer(message.answer) };
    case 'reveal':
      return { reveal: writeReveal(message.reveal) };
    case 'resign':
    case 'claim':
      return { [message.type]: { early: message.early } };
    case 'chat':
      return { chat: { text: message.text } };
    case 'race':
      return { race: writeRace(message.race) };
    case 'ignored':
      return {};
    default:
      return { [message.type]: {} };
  }
}

function fieldsOf(wire: WireMessage): object {
  const { commit, shot, answer, reveal, resign, claim, chat, race } = wire;
  if (chat) return { text: heardChat(chat.text) };
  if (commit) return { commitment: readCommit(commit) };
  if (answer) return { answer: readAnswer(answer) };
  if (reveal) return { reveal: readReveal(reveal) };
  if (race) return { race: readRace(race) };
  return { ...shot, ...((resign ?? claim)?.early && { early: true }) };
}

/** Anything but exactly one known, well-formed message is ignored. */
export function readMessage(wire: WireMessage): Message {
  return messageSchema.safeParse({ ...fieldsOf(wire), type: onlyCase(wire) }).data ?? IGNORED;
}
