import { z } from 'zod';
import { ANSWER_CHEATS, REVEAL_CHEATS } from '../../game/cheat';
import type { Departure } from '../../game/melee/battle';
import { MELEE_CHEATS } from '../../game/melee/cheat';
import { cellSchema, placementSchema, typeOnly } from './field-schemas';
import {
  keySchema,
  meleeTermsSchema,
  playerIndexSchema,
  playerSetSchema,
  roundMessageSchema,
} from './melee-message';
import { saltSchema } from './proof-schemas';

/** When a round began for this player, in milliseconds since 1970. Its deadlines count from then. */
const at = z.number();
const messages = z.array(roundMessageSchema).readonly();

const cheatSchema = z.union([
  z.object({ kind: z.enum(ANSWER_CHEATS), shot: z.object({ number: z.int(), cell: cellSchema }) }),
  z.object({ kind: z.enum(REVEAL_CHEATS) }),
  z.object({ kind: z.enum(MELEE_CHEATS) }),
]);

export const departureSchema: z.ZodType<Departure> = z.union([
  z.object({ why: z.enum(['left', 'silent']) }),
  z.object({ why: z.literal('cheated'), cheat: cheatSchema }),
]);

export const meleeLineSchema = z.object({
  key: keySchema,
  number: z.number(),
  text: z.string(),
  /** Names, as they were shown at the time. */
  from: z.string(),
  to: z.string().optional(),
});

/**
 * What a member of a melee journals. Its own messages follow from these, and of the others' it
 * keeps only those that settled a round.
 */
export const meleeActSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('arrange'), layout: z.array(placementSchema).readonly() }),
  z.object({ type: z.literal('ready'), salts: z.array(saltSchema).readonly() }),
  z.object({ type: z.literal('begin'), at, terms: meleeTermsSchema }),
  z.object({ type: z.literal('pick'), cell: cellSchema, salt: saltSchema }),
  z.object({ type: z.literal('vote'), out: playerSetSchema }),
  // The two ways to settle a round: with everyone's move, or by going on without some players.
  z.object({ type: z.literal('complete'), at, moves: messages }),
  z.object({
    type: z.literal('go-on'),
    at,
    without: z.array(z.object({ player: playerIndexSchema, out: departureSchema })).readonly(),
    leftBehind: z.boolean(),
    messages,
  }),
  z.object({ type: z.literal('give-up'), why: z.enum(['alone', 'lost-moves']) }),
  typeOnly('recorded'),
  typeOnly('rematch'),
  typeOnly('leave'),
  meleeLineSchema.extend({ type: z.literal('line'), toKey: keySchema.optional() }),
]);

export type MeleeAct = z.infer<typeof meleeActSchema>;
export type MeleeActOf<Type extends MeleeAct['type']> = Extract<MeleeAct, { type: Type }>;
