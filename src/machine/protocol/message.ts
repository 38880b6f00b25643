import { z } from 'zod';
import { answerSchema, commitmentSchema, revealSchema, saltSchema } from './proof-schemas';
import { meleeActSchema } from './melee-act';
import { raceMessageSchema } from './race-message';
import { typeOnly, cellSchema, placementSchema } from './field-schemas';

/** The most that one entry sends: a resignation, a reveal and a leave. */
export const MAX_SENT_AT_ONCE = 3;

/** In a race, an act and the message that it sends are the same. */
const race = z.object({ type: z.literal('race'), race: raceMessageSchema });

/** The sender had not seen both commitments. */
const early = z.literal(true).optional();
/** The claimer had itself been gone for long enough to be claimed against. */
const absent = z.literal(true).optional();

/** What one player says to the other. The wire and the journal both check against this. */
export const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('commit'), commitment: commitmentSchema }),
  z.object({ type: z.literal('shot'), cell: cellSchema }),
  z.object({ type: z.literal('answer'), answer: answerSchema }),
  z.object({ type: z.literal('resign'), early }),
  z.object({ type: z.literal('claim'), early, absent }),
  z.object({ type: z.literal('reveal'), reveal: revealSchema }),
  typeOnly('rematch'),
  typeOnly('leave'),
  z.object({ type: z.literal('chat'), text: z.string() }),
  race,
  // Stands for a message that was unknown, malformed or out of turn. It still uses its number.
  typeOnly('ignored'),
]);

/** What a player does. An act carries any randomness that it needs, so that it replays exactly. */
export const actSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('arrange'), layout: z.array(placementSchema).readonly() }),
  z.object({ type: z.literal('ready'), salts: z.array(saltSchema).readonly() }),
  z.object({ type: z.literal('fire'), cell: cellSchema }),
  typeOnly('resign'),
  z.object({ type: z.literal('claim'), absent }),
  typeOnly('rematch'),
  typeOnly('leave'),
  z.object({ type: z.literal('say'), text: z.string() }),
  // Gives up the numbers of messages that the opponent holds and the journal has lost.
  z.object({ type: z.literal('skip'), count: z.int().min(1).max(MAX_SENT_AT_ONCE) }),
  race,
  z.object({ type: z.literal('melee'), melee: meleeActSchema }),
]);

export type Message = z.infer<typeof messageSchema>;
export type Act = z.infer<typeof actSchema>;

export const IGNORED: Message = { type: 'ignored' };
