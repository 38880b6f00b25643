import { heardChat } from '../../../game/chat';
import { IGNORED, messageSchema, type Message } from '../../../machine/protocol/message';
import type { WireEnvelope } from '../generated/wire-types';
import { readAnswer, readCommit, readReveal, writeAnswer, writeCommit, writeReveal } from './proof';
import { readRace, writeRace } from './race';
import { readOneof, type CaseReaders, type Outgoing } from './values';

type WireMessage = Omit<WireEnvelope, 'number' | 'received'>;

export function writeMessage(message: Message): Outgoing<WireMessage> {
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
      return { resign: { early: message.early } };
    case 'claim':
      return { claim: { early: message.early, absent: message.absent } };
    case 'rematch':
      return { rematch: {} };
    case 'leave':
      return { leave: {} };
    case 'chat':
      return { chat: { text: message.text } };
    case 'race':
      return { race: writeRace(message.race) };
    case 'ignored':
      return {};
  }
}

const READERS: CaseReaders<WireMessage, object> = {
  commit: (commit) => ({ type: 'commit', commitment: readCommit(commit) }),
  shot: ({ cell }) => ({ type: 'shot', cell }),
  answer: (answer) => ({ type: 'answer', answer: readAnswer(answer) }),
  reveal: (reveal) => ({ type: 'reveal', reveal: readReveal(reveal) }),
  resign: ({ early }) => ({ type: 'resign', ...(early && { early }) }),
  claim: ({ early, absent }) => ({
    type: 'claim',
    ...(early && { early }),
    ...(absent && { absent }),
  }),
  rematch: () => ({ type: 'rematch' }),
  leave: () => ({ type: 'leave' }),
  chat: ({ text }) => ({ type: 'chat', text: heardChat(text) }),
  race: (race) => ({ type: 'race', race: readRace(race) }),
};

/** Anything but exactly one known, well-formed message is ignored. */
export function readMessage(wire: WireMessage): Message {
  return messageSchema.safeParse(readOneof(wire, READERS)).data ?? IGNORED;
}
