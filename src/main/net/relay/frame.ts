import { z } from 'zod';
import { DIGEST_BYTES } from '../../../game/commitment';
import { cleanName, cleanText } from '../../../game/text';
import {
  RELAY_VERSION,
  type ServerError,
  type ServerRefusal,
} from '../../../machine/protocol/server-error';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import { listedMeleeSchema } from '../../../machine/protocol/melee-listing';
import { listedRaceSchema } from '../../../machine/protocol/race-listing';
import { parseRoomCode } from '../address/room-code';
import type {
  WireAdmit,
  WireEnter,
  WireHoldRoomRequest,
  WireHoldRoomResponse,
  WireKnock,
  WireListedMelee,
  WireListedRoom,
  WireListing,
  WireOpenRoom,
  WirePaired,
  WireRelayReason,
  WireRelayRefusal,
  WireRelayVersions,
  WireRoomOpened,
  WireRoomState,
  WireTunnelRequest,
  WireTunnelResponse,
  WireWebAddress,
} from '../generated/wire-types';
import { RELAY_REASON } from '../wire/enums';
import { MAX_DETAIL_LENGTH, toBytes, toHex } from '../wire/values';

/** A schema for every field of a message, so that a change in proto/ is a type error here. */
export type FieldSchemas<Wire> = {
  [Field in keyof Wire]-?: z.ZodType<unknown, Partly<Wire[Field]>>;
};

/** A message inside another may be left out, at any depth. */
type Partly<Wire> = Wire extends Buffer | unknown[]
  ? Wire
  : { [Field in keyof Wire]?: Partly<Wire[Field]> } | undefined;

type WireRelayFrame = WireHoldRoomRequest &
  WireHoldRoomResponse &
  WireTunnelRequest &
  WireTunnelResponse;

const MIN_FRAME_BYTES = 256;
const MAX_TOKEN_BYTES = 256;

const buffer = z.custom<Buffer>((value) => Buffer.isBuffer(value));
const asHex = (hex: z.ZodType<string, string>) =>
  z.codec(buffer, hex, { decode: toHex, encode: toBytes });
const token = asHex(z.string().max(2 * MAX_TOKEN_BYTES));
const pass = asHex(hexSchema(DIGEST_BYTES).or(z.literal('')));
const code = z.string().refine((text) => parseRoomCode(text) === text);

const versions = z.object({
  newest: z.number(),
  oldest: z.number(),
} satisfies FieldSchemas<WireRelayVersions>);
export type Versions = z.infer<typeof versions>;
export const OUR_VERSIONS: Versions = { newest: RELAY_VERSION, oldest: RELAY_VERSION };

const melee = z.object({
  ...listedMeleeSchema.shape,
  tag: asHex(listedMeleeSchema.shape.tag),
} satisfies FieldSchemas<WireListedMelee>);

const listingSchema = z.object({
  name: z.string().overwrite((name) => cleanName(name, 'Host')),
  rules: z.string().regex(/^[a-z\d-]{1,24}$/),
  fingerprint: asHex(hexSchema(DIGEST_BYTES)),
  melee: melee.nullish(),
} satisfies FieldSchemas<WireListing>);
export type Listing = z.infer<typeof listingSchema>;

const state = z.object({
  listing: listingSchema.nullish(),
  pass,
} satisfies FieldSchemas<WireRoomState>);
export type RoomState = z.infer<typeof state>;

/** `webBaseOf` judges it, so that a bad one costs a room only its link. */
const web = z
  .object({ url: z.string(), port: z.number() } satisfies FieldSchemas<WireWebAddress>)
  .nullish();

const paired = z.object({
  maxFrameBytes: z.number().min(MIN_FRAME_BYTES),
  web,
} satisfies FieldSchemas<WirePaired>);
export type Paired = z.infer<typeof paired>;

export const refusalSchema = z.codec(
  z.object({
    // Any value will do, since one that is unknown reads as `other`.
    reason: z.custom<WireRelayReason>(),
    version: z.number(),
    detail: z.string(),
    final: z.boolean(),
  } satisfies FieldSchemas<WireRelayRefusal>),
  z.custom<ServerError & { cause: ServerRefusal }>(),
  {
    decode: ({ reason, version, detail, final }) => ({
      code: 'server' as const,
      cause: RELAY_REASON.read(reason) ?? 'other',
      version,
      detail: cleanText(detail, MAX_DETAIL_LENGTH),
      final,
    }),
    encode: ({ cause }) => ({
      reason: RELAY_REASON.write(cause),
      version: RELAY_VERSION,
      detail: '',
      final: false,
    }),
  },
);

/** Every kind of frame on either stream, each way. Bytes other than data are hex. */
export const frameSchema = z
  .strictObject({
    open: z.object({
      versions,
      code: code.or(z.literal('')),
      ticket: token,
      state: state.nullish(),
    } satisfies FieldSchemas<WireOpenRoom>),
    state,
    opened: z.object({ code, ticket: token, web } satisfies FieldSchemas<WireRoomOpened>),
    knock: z.object({ token } satisfies FieldSchemas<WireKnock>),
    enter: z.object({ versions, code: z.string().max(32), pass } satisfies FieldSchemas<WireEnter>),
    admit: z.object({ token } satisfies FieldSchemas<WireAdmit>),
    paired,
    data: buffer,
    refusal: refusalSchema,
  } satisfies FieldSchemas<WireRelayFrame>)
  .partial()
  .refine((frame) => Object.keys(frame).length <= 1);

/** It has one field, or none if it is of a kind that this release does not know. */
export type RelayFrame = z.infer<typeof frameSchema>;

export const listedRoomSchema = z.object({
  code,
  listing: listingSchema,
  race: listedRaceSchema.nullish(),
} satisfies FieldSchemas<WireListedRoom>);
export type ListedRoom = z.infer<typeof listedRoomSchema>;

const greeting = z.object({ versions: versions.nullable() });

/** Judged before the rest of a request, since nothing else can be expected of another version. */
export function isOtherVersion(request: unknown): boolean {
  const parsed = greeting.safeParse(request);
  if (!parsed.success) return false;
  const { newest = 0, oldest = 0 } = parsed.data.versions ?? {};
  return newest < RELAY_VERSION || (oldest || newest) > RELAY_VERSION;
}
