import type { LinkError } from '../../../machine/protocol/link-error';
import {
  meshFrameSchema,
  type Have,
  type Latest,
  type MeshFrame,
  type SignedLine,
} from '../../../machine/protocol/mesh-frame';
import type {
  WireMeshFrame,
  WireMeshHave,
  WireMeshLatest,
  WireMeshLine,
} from '../generated/wire-types';
import { readPresence, writePresence } from './presence';
import { readRoundMessage, writeRoundMessage } from './round-message';
import { readOneof, toBytes, toHex, type CaseReaders, type Outgoing } from './values';

function writeLine({ from, number, text, sealed, signature }: SignedLine): Outgoing<WireMeshLine> {
  return {
    from: toBytes(from),
    number,
    text,
    sealed: sealed && { to: toBytes(sealed.to), box: toBytes(sealed.box) },
    signature: toBytes(signature),
  };
}

function readLine({ from, number, text, sealed, signature }: WireMeshLine): object {
  return {
    from: toHex(from),
    number,
    text,
    sealed: sealed ? { to: toHex(sealed.to), box: toHex(sealed.box) } : undefined,
    signature: toHex(signature),
  };
}

const writeLatest = (latest: Latest): Outgoing<WireMeshLatest[]> =>
  latest.map(({ key, number }) => ({ key: toBytes(key), number }));

const readLatest = (latest: WireMeshLatest[]): object =>
  latest.map(({ key, number }) => ({ key: toHex(key), number }));

function writeHave({ ask, answer, holding, presences, lines }: Have): Outgoing<WireMeshHave> {
  return {
    ask,
    answer,
    holding: holding && { melee: toBytes(holding.melee), ids: holding.ids.map(toBytes) },
    presences: writeLatest(presences),
    lines: writeLatest(lines),
  };
}

export function writeMeshFrame(frame: MeshFrame): Outgoing<WireMeshFrame> {
  switch (frame.type) {
    case 'rounds':
      return { rounds: { messages: frame.messages.map(writeRoundMessage) } };
    case 'presences':
      return { presences: { presences: frame.presences.map(writePresence) } };
    case 'lines':
      return { lines: { lines: frame.lines.map(writeLine) } };
    case 'have':
      return { have: writeHave(frame) };
  }
}

const READERS: CaseReaders<WireMeshFrame, object> = {
  rounds: ({ messages }) => ({
    type: 'rounds',
    messages: messages.flatMap((message) => readRoundMessage(message) ?? []),
  }),
  presences: ({ presences }) => ({ type: 'presences', presences: presences.map(readPresence) }),
  lines: ({ lines }) => ({ type: 'lines', lines: lines.map(readLine) }),
  have: ({ ask, answer, holding, presences, lines }) => ({
    type: 'have',
    ask,
    answer,
    holding: holding ? { melee: toHex(holding.melee), ids: holding.ids.map(toHex) } : undefined,
    presences: readLatest(presences),
    lines: readLatest(lines),
  }),
};

/** A member passes on only what it has checked, so a malformed frame is its sender's own fault. */
export function readMeshFrame(wire: WireMeshFrame): MeshFrame | LinkError | undefined {
  const frame = readOneof(wire, READERS);
  return frame && (meshFrameSchema.safeParse(frame).data ?? { code: 'malformed' });
}
