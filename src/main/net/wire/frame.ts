import { DIGEST_BYTES } from '../../../game/commitment';
import { RACE } from '../../../game/race';
import { isRulesName } from '../../../game/rules';
import { MAX_NAME_LENGTH, cleanName, cleanText } from '../../../game/text';
import {
  NONCE_BYTES,
  SECRET_BYTES,
  type Frame,
  type Hello,
  type Welcome,
} from '../../../machine/protocol/frame';
import {
  PROTOCOL_VERSION,
  REFUSALS,
  type LinkError,
  type Refusal,
} from '../../../machine/protocol/link-error';
import { OVERSIZED, UNREADABLE } from '../grpc/load-proto';
import { readMessage, writeMessage, type WireMessage } from './message';
import { MAX_DETAIL_LENGTH, codeOf, enumValue, toBytes, toHex } from './values';

interface WireGreeting {
  version: number;
  name: string;
  nonce: Buffer;
  received: number;
}

interface WireHello extends WireGreeting {
  oldestVersion: number;
  secret: Buffer;
  rules: readonly string[];
  series: Buffer;
}

interface WireWelcome extends WireGreeting {
  rules: string;
}

interface WireRefusal {
  reason: string | number;
  version: number;
  detail: string;
  final?: boolean;
}

export interface WireFrame {
  hello?: WireHello;
  welcome?: WireWelcome;
  envelope?: WireMessage & { number: number; received: number };
  acknowledgement?: { received: number };
  refusal?: WireRefusal;
}

const MALFORMED: LinkError = { code: 'malformed' };

const reasonOf = (code: Refusal): string => enumValue('REFUSAL_REASON', code);

export function writeFrame(frame: Frame): WireFrame {
  const { received } = frame;
  if (frame.type === 'acknowledgement') return { acknowledgement: { received } };
  if (frame.type === 'envelope') {
    return { envelope: { number: frame.number, received, ...writeMessage(frame.message) } };
  }
  const version = PROTOCOL_VERSION;
  const greeting = { version, name: frame.name, nonce: toBytes(frame.nonce), received };
  if (frame.type === 'welcome') return { welcome: { ...greeting, rules: frame.rules } };
  const [secret, series] = [toBytes(frame.secret), toBytes(frame.series ?? '')];
  return { hello: { ...greeting, oldestVersion: version, secret, series, rules: frame.rules } };
}

/** Only the name of the rules is passed on: other details may hold a path on this computer. */
export function writeRefusal(code: Refusal, detail = ''): WireFrame {
  const reason = reasonOf(code);
  return { refusal: { reason, version: PROTOCOL_VERSION, detail: code === 'rules' ? detail : '' } };
}

/** The version is judged first, since nothing else can be expected of another version. */
function checkGreeting(
  { version, name, nonce }: WireGreeting,
  oldest: number,
): LinkError | undefined {
  if (oldest > PROTOCOL_VERSION || version < PROTOCOL_VERSION) return { code: 'version', version };
  if (Array.from(name).length > MAX_NAME_LENGTH) return { code: 'long-name' };
  return nonce.length === NONCE_BYTES ? undefined : MALFORMED;
}

function readHello(wire: WireHello): Hello | LinkError {
  const { version, oldestVersion, name, nonce, secret, rules, series, received } = wire;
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
    received,
  };
}

function readWelcome(wire: WireWelcome): Welcome | LinkError {
  const { version, name, nonce, rules, received } = wire;
  const error = checkGreeting(wire, version);
  if (error) return error;
  if (rules !== RACE && !isRulesName(rules))
    return { code: 'rules', detail: cleanText(rules, MAX_NAME_LENGTH) };
  return { type: 'welcome', name: cleanName(name, 'Host'), nonce: toHex(nonce), rules, received };
}

function readRefusal({ reason, version, detail, final }: WireRefusal): LinkError {
  const code = codeOf('REFUSAL_REASON', REFUSALS, reason) ?? 'other';
  return {
    code,
    theirs: true,
    version,
    detail: cleanText(detail, MAX_DETAIL_LENGTH),
    ...(final && { final }),
  };
}

/** A valid frame, a reason to end the stream, or nothing for a kind of frame that is unknown. */
export function readFrame(wire: WireFrame): Frame | LinkError | undefined {
  if (wire === OVERSIZED) return { code: 'too-large' };
  if (wire === UNREADABLE || Object.keys(wire).length > 1) return MALFORMED;
  if (wire.envelope) {
    const { number, received, ...message } = wire.envelope;
    return { type: 'envelope', number, received, message: readMessage(message) };
  }
  if (wire.acknowledgement) return { type: 'acknowledgement', ...wire.acknowledgement };
  if (wire.hello) return readHello(wire.hello);
  if (wire.welcome) return readWelcome(wire.welcome);
  return wire.refusal && readRefusal(wire.refusal);
}
