import { z } from 'zod';
import { DIGEST_BYTES } from '../../game/commitment';
import { MELEE } from '../../game/melee/battle';
import { RACE } from '../../game/race';
import { RULES_NAMES } from '../../game/rules';
import { KEY_BYTES, SIGNATURE_BYTES } from '../runtime/signatures';
import { hexSchema, typeOnly } from './field-schemas';
import { NONCE_BYTES, SECRET_BYTES, type Frame } from './frame';
import { NETWORK_ERRORS, REFUSALS, type LinkError } from './link-error';
import { meshFrameSchema } from './mesh-frame';
import { IGNORED, messageSchema } from './message';
import { SERVER_OUTAGES, SERVER_REFUSALS } from './server-error';

/**
 * The version of the WebSocket between a guest's page and a gateway, which carries it to one
 * `LinkService.Play` stream so that the host sees an ordinary guest.
 *
 * A host's link is `http://HOST:PORT/TOKEN/`, where the token is 16 random bytes in hex. The page
 * is at that address and the WebSocket at `socket` below it, and any other address gets status 404.
 * The socket opens only if `Origin` names the request's own `Host`.
 *
 * Each message is one JSON object in a text frame, with this `version` and a `type`, and its bytes
 * in hex. The page sends `dial`, the gateway replies `connected`, and then either sends a `frame`.
 * A message that does not fit the schemas below, or comes out of turn, gets `lost` with the code
 * `malformed`, and one of another version gets the code `version`.
 *
 * The limits of link.proto apply, with pings and pongs counted as frames, and so do `WEB_LIMITS`.
 * The page has 5 s to dial (`no-greeting`), and the gateway 15 s to reach the host (`silent`). The
 * gateway pings and sends `alive` every 2 s, and closes the connection of a page that is silent for
 * 5 s, or longer on a slow link.
 */
export const SOCKET_VERSION = 1;

const digest = hexSchema(DIGEST_BYTES);
const secret = hexSchema(SECRET_BYTES);
const received = z.uint32();

const greetingFields = {
  name: z.string(),
  nonce: hexSchema(NONCE_BYTES),
  member: z.object({ key: hexSchema(KEY_BYTES), proof: hexSchema(SIGNATURE_BYTES) }).optional(),
  received,
};

const frameSchema: z.ZodType<Frame> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    ...greetingFields,
    secret,
    rules: z.array(z.string()),
    series: digest.optional(),
    returnKey: secret.optional(),
  }),
  z.object({
    type: z.literal('welcome'),
    ...greetingFields,
    rules: z.enum([...RULES_NAMES, RACE, MELEE]),
  }),
  z.object({
    type: z.literal('envelope'),
    number: z.uint32(),
    received,
    message: messageSchema.catch(IGNORED),
  }),
  z.object({ type: z.literal('acknowledgement'), received }),
  meshFrameSchema,
]);

const errorFields = {
  theirs: z.boolean().optional(),
  version: z.uint32().optional(),
  detail: z.string().optional(),
  final: z.boolean().optional(),
};

const linkErrorSchema: z.ZodType<LinkError> = z.discriminatedUnion('code', [
  z.object({ code: z.enum([...REFUSALS, ...NETWORK_ERRORS]), ...errorFields }),
  z.object({
    code: z.literal('server'),
    cause: z.enum([...SERVER_REFUSALS, ...SERVER_OUTAGES]),
    ...errorFields,
  }),
]);

const carriedFrame = z.object({ type: z.literal('frame'), frame: frameSchema });

const pageMessageSchema = z.discriminatedUnion('type', [
  // Comes first, with the parts of the page's Route that its link does not hold.
  z.object({ type: z.literal('dial'), fingerprint: digest.optional(), pass: digest.optional() }),
  carriedFrame,
  z.object({ type: z.literal('close'), why: linkErrorSchema.optional() }),
]);

const gatewayMessageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('connected'), fingerprint: digest.optional() }),
  carriedFrame,
  // A page cannot see the socket's own pings, so this tells it that the gateway is still there.
  typeOnly('alive'),
  // Comes last: why the dial failed or, after `connected`, why the connection ended.
  z.object({ type: z.literal('lost'), why: linkErrorSchema }),
]);

export type PageMessage = z.infer<typeof pageMessageSchema>;
export type GatewayMessage = z.infer<typeof gatewayMessageSchema>;

export function writeSocketMessage(message: PageMessage | GatewayMessage): string {
  return JSON.stringify({ version: SOCKET_VERSION, ...message });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const versionedSchema = z.object({ version: z.uint32() });

/** The version is judged first, since nothing else can be expected of another version. */
function read<Message>(schema: z.ZodType<Message>, text: string): Message | LinkError {
  const json = parseJson(text);
  const version = versionedSchema.safeParse(json).data?.version;
  if (version === undefined) return { code: 'malformed' };
  if (version !== SOCKET_VERSION) return { code: 'version', version };
  return schema.safeParse(json).data ?? { code: 'malformed' };
}

/** A valid message, or a reason to close the socket. */
export const readPageMessage = (text: string): PageMessage | LinkError =>
  read(pageMessageSchema, text);

/** A valid message, or a reason to close the socket. */
export const readGatewayMessage = (text: string): GatewayMessage | LinkError =>
  read(gatewayMessageSchema, text);
