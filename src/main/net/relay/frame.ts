import { z } from 'zod';
import { DIGEST_BYTES } from '../../../game/commitment';
import { cleanName, cleanText } from '../../../game/text';
import {
  RELAY_VERSION,
  SERVER_REFUSALS,
  type ServerError,
  type ServerRefusal,
} from '../../../machine/protocol/server-error';
import { hexSchema } from '../../../machine/protocol/field-schemas';
import { parseRoomCode } from '../address/room-code';
import { MAX_DETAIL_LENGTH, codeOf, enumValue, toBytes, toHex } from '../wire/values';

const MIN_FRAME_BYTES = 256;
const MAX_TOKEN_BYTES = 256;

const buffer = z.custom<Buffer>((value) => Buffer.isBuffer(value));
const asHex = (hex: z.ZodType<string, string>) =>
  z.codec(buffer, hex, { decode: toHex, encode: toBytes });
const token = asHex(z.string().max(2 * MAX_TOKEN_BYTES));
const pass = asHex(hexSchema(DIGEST_BYTES).or(z.literal('')));
const code = z.string().refine((text) => parseRoomCode(text) === text);

const versions = z.object({ newest: z.number(), oldest: z.number() });
export type Versions = z.infer<typeof versions>;
export const OUR_VERSIONS: Versions = { newest: RELAY_VERSION, oldest: RELAY_VERSION };

const listingSchema = z.object({
  name: z.string().overwrite((name) => cleanName(name, 'Host')),
  rules: z.string().regex(/^[a-z\d-]{1,24}$/),
  fingerprint: asHex(hexSchema(DIGEST_BYTES)),
});
export type Listing = z.infer<typeof listingSchema>;

const state = z.object({ listing: listingSchema.nullish(), pass });
export type RoomState = z.infer<typeof state>;

const reasonOf = (cause: ServerRefusal): string => enumValue('RELAY_REASON', cause);

export const refusalSchema = z.codec(
  z.object({
    reason: z.string().or(z.number()),
    version: z.number(),
    detail: z.string(),
    final: z.boolean(),
  }),
  z.custom<ServerError & { cause: ServerRefusal }>(),
  {
    decode: ({ reason, version, detail, final }) => ({
      code: 'server' as const,
      cause: codeOf('RELAY_REASON', SERVER_REFUSALS, reason) ?? 'other',
      version,
      detail: cleanText(detail, MAX_DETAIL_LENGTH),
      final,
    }),
    encode: ({ cause }) => ({
      reason: reasonOf(cause),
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
    }),
    state,
    opened: z.object({ code, ticket: token }),
    knock: z.object({ token }),
    enter: z.object({ versions, code: z.string().max(32), pass }),
    admit: z.object({ token }),
    paired: z.object({ maxFrameBytes: z.number().min(MIN_FRAME_BYTES) }),
    data: buffer,
    refusal: refusalSchema,
  })
  .partial()
  .refine((frame) => Object.keys(frame).length <= 1);

/** It has one field, or none if it is of a kind that this release does not know. */
export type RelayFrame = z.infer<typeof frameSchema>;

export const listedRoomSchema = z.object({ code, listing: listingSchema });
export type ListedRoom = z.infer<typeof listedRoomSchema>;

const greeting = z.object({ versions: versions.nullable() });

/** Judged before the rest of a request, since nothing else can be expected of another version. */
export function isOtherVersion(request: unknown): boolean {
  const parsed = greeting.safeParse(request);
  if (!parsed.success) return false;
  const { newest = 0, oldest = 0 } = parsed.data.versions ?? {};
  return newest < RELAY_VERSION || (oldest || newest) > RELAY_VERSION;
}
