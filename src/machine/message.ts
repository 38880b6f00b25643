import { z } from 'zod';
import { CELL_COUNT } from '../game/cell';
import { DIGEST_BYTES, SALT_BYTES, type Answer } from '../game/commitment';
import { bare, cellSchema, hexSchema, placementSchema, shipIndexSchema } from './schemas';

/** More than any rules have. A wrong number of ships is for the chart and the audit to judge. */
const MAX_SHIPS = 16;

const salt = hexSchema(SALT_BYTES);
const digests = z.array(hexSchema(DIGEST_BYTES));
const shipOpening = placementSchema.extend({ salt });

export const commitmentSchema = z.object({
  cells: digests.length(CELL_COUNT).readonly(),
  ships: digests.max(MAX_SHIPS).readonly(),
});

export const revealSchema = z.object({
  cellSalts: z.array(salt).length(CELL_COUNT).readonly(),
  ships: z.array(shipOpening).max(MAX_SHIPS).readonly(),
});

const answerSchema: z.ZodType<Answer> = z.discriminatedUnion('result', [
  z.object({ cell: cellSchema, result: z.enum(['miss', 'hit']), salt }),
  z.object({
    cell: cellSchema,
    result: z.literal('sunk'),
    salt,
    ship: shipOpening.extend({ index: shipIndexSchema }),
  }),
]);

/** What one player says to the other. The wire and the journal both check against this. */
export const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('commit'), commitment: commitmentSchema }),
  z.object({ type: z.literal('shot'), cell: cellSchema }),
  z.object({ type: z.literal('answer'), answer: answerSchema }),
  z.object({ type: z.literal('resign'), early: z.literal(true).optional() }),
  bare('claim'),
  z.object({ type: z.literal('reveal'), reveal: revealSchema }),
  bare('rematch'),
  bare('leave'),
  z.object({ type: z.literal('chat'), text: z.string() }),
  // Stands for a message that was unknown, malformed or out of turn. It still uses its number.
  bare('ignored'),
]);

/** What a player does. An act carries any randomness that it needs, so that it replays exactly. */
export const actSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('arrange'), layout: z.array(placementSchema).readonly() }),
  z.object({ type: z.literal('ready'), salts: z.array(salt).readonly() }),
  z.object({ type: z.literal('fire'), cell: cellSchema }),
  bare('resign'),
  bare('claim'),
  bare('rematch'),
  bare('leave'),
  z.object({ type: z.literal('say'), text: z.string() }),
]);

export type Message = z.infer<typeof messageSchema>;
export type Act = z.infer<typeof actSchema>;

export const IGNORED: Message = { type: 'ignored' };
