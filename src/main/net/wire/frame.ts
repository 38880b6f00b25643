import { DIGEST_BYTES } from '../../../game/commitment';
import { MELEE } from '../../../game/melee/battle';
import { RACE } from '../../../game/race';
import { isRulesName } from '../../../game/rules';
import { MAX_NAME_LENGTH, cleanName, cleanText } from '../../../game/text';
import {
  NONCE_BYTES,
  SECRET_BYTES,
  type Frame,
  type Hello,
  type MemberProof,
  type Welcome,
} from '../../../machine/protocol/frame';
import {
  PROTOCOL_VERSION,
  type LinkError,
  type Refusal,
} from '../../../machine/protocol/link-error';
import { KEY_BYTES, SIGNATURE_BYTES } from '../../../machine/runtime/signatures';
import type {
  WireHello,
  WirePlayRequest,
  WirePlayResponse,
  WireRefusal,
  WireWelcome,
} from '../generated/wire-types';
import { OVERSIZED, UNREADABLE } from '../grpc/load-proto';
import { REFUSAL_REASON } from './enums';
import { readMeshFrame, writeMeshFrame } from './mesh-frame';
import { readMessage, writeMessage } from './message';
import {
  MAX_DETAIL_LENGTH,
  readOneof,
  toBytes,
  toHex,
  type CaseReaders,
  type Outgoing,
} from './values';

/** A frame in either direction. */
export type WireFrame = WirePlayRequest & WirePlayResponse;

const MALFORMED: LinkError = { code: 'malformed' };

export function writeFrame(frame: Frame): Outgoing<WireFrame> {
  if (!('received' in frame)) return { mesh: writeMeshFrame(frame) };
  const { received } = frame;
  if (frame.type === 'acknowledgement') return { acknowledgement: { received } };
  if (frame.type === 'envelope') {
    return { envelope: { number: frame.number, received, ...writeMessage(frame.message) } };
  }
  const version = PROTOCOL_VERSION;
  const member = frame.member && {
    key: toBytes(frame.member.key),
    proof: toBytes(frame.member.proof),
  };
  const greeting = { version, name: frame.name, nonce: toBytes(frame.nonce), received, member };
  if (frame.type === 'welcome') return { welcome: { ...greeting, rules: frame.rules } };
  const [secret, series] = [toBytes(frame.secret), toBytes(frame.series ?? '')];
  const returnKey = frame.returnKey === undefined ? undefined : toBytes(frame.returnKey);
  const { rules } = frame;
  return { hello: { ...greeting, oldestVersion: version, secret, series, rules, returnKey } };
}

/** Only the name of the rules is passed on: other details may hold a path on this computer. */
export function writeRefusal(code: Refusal, detail = '', final?: boolean): Outgoing<WireFrame> {
  return {
    refusal: {
      reason: REFUSAL_REASON.write(code),
      version: PROTOCOL_VERSION,
      detail: code === 'rules' ? detail : '',
      final,
    },
  };
}

/** The version is judged first, since nothing else can be expected of another version. */
function checkGreeting(
  { version, name, nonce }: WireHello | WireWelcome,
  oldest: number,
): LinkError | undefined {
  if (oldest > PROTOCOL_VERSION || version < PROTOCOL_VERSION) return { code: 'version', version };
  if (Array.from(name).length > MAX_NAME_LENGTH) return { code: 'long-name' };
  return nonce.length === NONCE_BYTES ? undefined : MALFORMED;
}

/** One that is malformed proves nothing, and a melee refuses a greeting without a proof. */
function readMember({ member }: WireHello | WireWelcome): MemberProof | undefined {
  if (member?.key.length !== KEY_BYTES || member.proof.length !== SIGNATURE_BYTES) return undefined;
  return { key: toHex(member.key), proof: toHex(member.proof) };
}

function readHello(wire: WireHello): Hello | LinkError {
  const { version, oldestVersion, name, nonce, secret, rules, series, received, returnKey } = wire;
  const error = checkGreeting(wire, oldestVersion || version);
  if (error) return error;
  if (secret.length !== SECRET_BYTES || ![0, DIGEST_BYTES].includes(series.length))
    return MALFORMED;
  return {
    type: 'hello',
    name: cleanName(name, 'Guest'),
    nonce: toHex(nonce),
    secret: toHex(secret),
    rules,
    series: toHex(series) || undefined,
    returnKey: returnKey.length === SECRET_BYTES ? toHex(returnKey) : undefined,
    member: readMember(wire),
    received,
  };
}

function readWelcome(wire: WireWelcome): Welcome | LinkError {
  const { version, name, nonce, rules, received } = wire;
  const error = checkGreeting(wire, version);
  if (error) return error;
  if (rules !== RACE && rules !== MELEE && !isRulesName(rules))
    return { code: 'rules', detail: cleanText(rules, MAX_NAME_LENGTH) };
  return {
    type: 'welcome',
    name: cleanName(name, 'Host'),
    nonce: toHex(nonce),
    rules,
    member: readMember(wire),
    received,
  };
}

function readRefusal({ reason, version, detail, final }: WireRefusal): LinkError {
  const code = REFUSAL_REASON.read(reason) ?? 'other';
  return {
    code,
    theirs: true,
    version,
    detail: cleanText(detail, MAX_DETAIL_LENGTH),
    ...(final && { final }),
  };
}

const READERS: CaseReaders<WireFrame, Frame | LinkError | undefined> = {
  hello: readHello,
  welcome: readWelcome,
  envelope: ({ number, received, ...message }) => ({
    type: 'envelope',
    number,
    received,
    message: readMessage(message),
  }),
  acknowledgement: ({ received }) => ({ type: 'acknowledgement', received }),
  refusal: readRefusal,
  mesh: readMeshFrame,
};

/** A valid frame, a reason to end the stream, or nothing for a kind of frame that is unknown. */
export function readFrame(wire: WireFrame): Frame | LinkError | undefined {
  if (wire === OVERSIZED) return { code: 'too-large' };
  if (wire === UNREADABLE || Object.keys(wire).length > 1) return MALFORMED;
  return readOneof(wire, READERS);
}
