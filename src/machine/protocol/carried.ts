import { z } from 'zod';
import { placementSchema } from './field-schemas';
import { meleeLineSchema } from './melee-act';
import { meleeTermsSchema, totalsSchema } from './melee-message';
import { saltSchema } from './proof-schemas';
import { BOUNCES, rosterSchema, roundSchema } from './race-message';

const count = z.int().min(0);

const lineSchema = z.object({
  id: count,
  by: z.enum(['me', 'opponent']),
  text: z.string(),
  match: count,
  shots: count,
});

const raceLineSchema = lineSchema.extend({
  from: z.string().optional(),
  to: z.string().optional(),
  bounced: z.enum(BOUNCES).optional(),
});

/** All that a match, a race's round or a melee takes over from those before it. */
export const carriedSchema = z.discriminatedUnion('mode', [
  z.object({
    mode: z.literal('match'),
    number: z.int().min(1),
    score: z.object({ me: count, opponent: count }),
    chat: z.array(lineSchema).readonly(),
  }),
  z.object({
    mode: z.literal('race'),
    round: roundSchema,
    roster: rosterSchema.optional(),
    chat: z.array(raceLineSchema).readonly(),
  }),
  z.object({
    mode: z.literal('melee'),
    terms: meleeTermsSchema,
    at: z.number(),
    entry: count,
    layout: z.array(placementSchema).readonly(),
    salts: z.array(saltSchema).readonly(),
    totals: totalsSchema,
    chat: z.array(lineSchema.extend(meleeLineSchema.shape)).readonly(),
  }),
]);

export type Carried = z.infer<typeof carriedSchema>;
