import { z } from 'zod';
import { MAX_CHAT_LENGTH } from '../../game/chat';
import { DIGEST_BYTES } from '../../game/commitment';
import { LEVELS } from '../../game/computer/levels';
import { MAX_NAME_LENGTH } from '../../game/text';
import { SIGNATURE_BYTES } from '../runtime/signatures';
import { hexSchema } from './field-schemas';
import { keySchema, lobbyStatusSchema, roundMessageSchema } from './melee-message';

export const MAX_ADDRESSES = 4;
const MAX_ADDRESS_LENGTH = 300;
/** How many members' presences are kept, those of members who have gone included. */
export const MAX_PRESENCES = 16;
/** How many message ids a Have may list. */
export const MAX_HELD_IDS = 384;
/** A line of four-byte characters, with the nonce and the tag that sealing adds. */
const MAX_SEALED_BYTES = 4 * MAX_CHAT_LENGTH + 40;

const digest = hexSchema(DIGEST_BYTES);
const signature = hexSchema(SIGNATURE_BYTES);
/** Up to 2^53 - 1, since some are times in milliseconds. */
const natural = z.int().min(0);
/** A character may take two UTF-16 units. What is signed travels as it is, and is cleaned later. */
const text = (characters: number): z.ZodString => z.string().max(2 * characters);

export const addressSchema = z.string().max(MAX_ADDRESS_LENGTH).regex(/^\S+$/);

/** Where a member listens, and the fingerprint of the certificate that it shows there. */
export const contactSchema = z.object({
  addresses: z.array(addressSchema).max(MAX_ADDRESSES).readonly(),
  fingerprint: digest.optional(),
});

/** What a member says of itself. The one with the highest version counts. */
const presenceSchema = contactSchema.extend({
  key: keySchema,
  version: natural,
  name: text(MAX_NAME_LENGTH),
  computer: z.enum(LEVELS).optional(),
  joinedAt: natural,
  /** The keys of its neighbours. */
  linked: z.array(keySchema).max(MAX_PRESENCES).readonly(),
  status: lobbyStatusSchema,
  left: z.boolean(),
  /** Of all the above, and of the lobby's nonce. */
  signature,
});

const signedLineSchema = z.object({
  from: keySchema,
  number: natural,
  /** Empty, if the line is sealed. */
  text: text(MAX_CHAT_LENGTH),
  /** For one member, who alone can open the box. */
  sealed: z
    .object({
      to: keySchema,
      box: z
        .string()
        .max(2 * MAX_SEALED_BYTES)
        .regex(/^([0-9a-f]{2})+$/),
    })
    .optional(),
  signature,
});

/** For each member, the highest number that is held. */
const latestSchema = z
  .array(z.object({ key: keySchema, number: natural }))
  .max(MAX_PRESENCES)
  .readonly();

const haveSchema = z.object({
  type: z.literal('have'),
  /** Counted from 1 on each connection. With 0, it asks for nothing. */
  ask: natural,
  /** The `ask` whose reply this ends, or 0. */
  answer: natural,
  holding: z
    .object({ melee: digest, ids: z.array(digest).max(MAX_HELD_IDS).readonly() })
    .optional(),
  /** Their versions. */
  presences: latestSchema,
  lines: latestSchema,
});

/** What the members of a melee send after the greeting. None is numbered: a Have repairs a loss. */
export const meshFrameSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rounds'), messages: z.array(roundMessageSchema).readonly() }),
  z.object({ type: z.literal('presences'), presences: z.array(presenceSchema).readonly() }),
  z.object({ type: z.literal('lines'), lines: z.array(signedLineSchema).readonly() }),
  haveSchema,
]);

export type Contact = z.infer<typeof contactSchema>;
export type Presence = z.infer<typeof presenceSchema>;
export type SignedLine = z.infer<typeof signedLineSchema>;
export type Latest = z.infer<typeof latestSchema>;
export type Have = z.infer<typeof haveSchema>;
export type MeshFrame = z.infer<typeof meshFrameSchema>;
