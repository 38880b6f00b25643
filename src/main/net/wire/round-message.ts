import type { RoundMessage } from '../../../machine/protocol/melee-message';
import type { WireRoundMessage } from '../generated/wire-types';
import { readAnswer, readCommit, readReveal, writeAnswer, writeCommit, writeReveal } from './proof';
import { readOneof, toBytes, toHex, type CaseReaders, type Outgoing } from './values';

type WireBody = Omit<WireRoundMessage, keyof Omit<RoundMessage, 'body'>>;

function writeBody(body: RoundMessage['body']): Outgoing<WireBody> {
  switch (body.type) {
    case 'fleet':
      return { fleet: writeCommit(body.commitment) };
    case 'pick':
      return { pick: { commitment: toBytes(body.commitment) } };
    case 'open':
      return { open: { cell: body.cell, salt: toBytes(body.salt) } };
    case 'answers':
      return { answers: { answers: body.answers.map(writeAnswer) } };
    case 'pass':
      return { pass: {} };
    case 'reveal':
      return { reveal: writeReveal(body.reveal) };
    case 'done':
      return { done: {} };
    case 'vote':
      return { vote: { out: body.out } };
    case 'quit':
      return { quit: { from: body.from } };
  }
}

export function writeRoundMessage(message: RoundMessage): Outgoing<WireRoundMessage> {
  const { melee, author, round, players, seen, signature, body } = message;
  return {
    melee: toBytes(melee),
    author,
    round,
    players,
    seen: seen.map(toBytes),
    signature: toBytes(signature),
    ...writeBody(body),
  };
}

const READERS: CaseReaders<WireBody, object> = {
  fleet: (commit) => ({ type: 'fleet', commitment: readCommit(commit) }),
  pick: ({ commitment }) => ({ type: 'pick', commitment: toHex(commitment) }),
  open: ({ cell, salt }) => ({ type: 'open', cell, salt: toHex(salt) }),
  answers: ({ answers }) => ({ type: 'answers', answers: answers.map(readAnswer) }),
  pass: () => ({ type: 'pass' }),
  reveal: (reveal) => ({ type: 'reveal', reveal: readReveal(reveal) }),
  done: () => ({ type: 'done' }),
  vote: ({ out }) => ({ type: 'vote', out }),
  quit: ({ from }) => ({ type: 'quit', from }),
};

/** Unchecked, for the schema to judge. Gives nothing for a body that this release does not know. */
export function readRoundMessage(wire: WireRoundMessage): object | undefined {
  const { melee, author, round, players, seen, signature, ...oneof } = wire;
  const body = readOneof(oneof, READERS);
  if (!body) return undefined;
  return {
    melee: toHex(melee),
    author,
    round,
    players,
    seen: seen.map(toHex),
    signature: toHex(signature),
    body,
  };
}
