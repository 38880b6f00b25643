import { z } from 'zod';
import { CELL_COUNT } from '../../game/cell';
import { MAX_RACERS, MISSES, RELOAD_MS } from '../../game/race';
import { answerSchema, commitmentSchema, revealSchema } from './proof-schemas';
import { typeOnly, cellSchema } from './field-schemas';

const PRESENCES = ['here', 'away', 'left'] as const;
const ROUND_STATUSES = ['waiting', 'racing', 'out', 'won', 'lost'] as const;
export const BOUNCES = ['too-fast', 'unreachable', 'other'] as const;

const count = z.int().min(0);
const cells = count.max(CELL_COUNT);
export const missesSchema = z.int().min(MISSES.least).max(MISSES.most);
export const reloadSchema = z.int().min(RELOAD_MS.least).max(RELOAD_MS.most);

const standingSchema = z.object({
  id: count,
  name: z.string(),
  presence: z.enum(PRESENCES),
  part: z.enum(ROUND_STATUSES),
  shots: cells,
  hits: cells,
  sunk: cells,
  missesLeft: cells,
  total: z.int(),
  wins: count.optional(),
});

export const rosterSchema = z.object({
  type: z.literal('roster'),
  you: count,
  host: count,
  round: count,
  running: z.boolean(),
  misses: missesSchema,
  reloadMs: reloadSchema,
  // Those who have left stay in the standings of a round that they were in.
  racers: z
    .array(standingSchema)
    .max(2 * MAX_RACERS)
    .readonly(),
  takesSendAway: z.boolean().optional(),
});

export const roundSchema = z.object({
  type: z.literal('round'),
  number: count,
  misses: missesSchema,
  countdownMs: count,
  commitment: commitmentSchema,
});

/** What a racer and a referee say to each other. An id of 0 is nobody's. */
export const raceMessageSchema = z.discriminatedUnion('type', [
  // From a racer
  z.object({ type: z.literal('fire'), round: count, cell: cellSchema }),
  z.object({ type: z.literal('start'), round: count }),
  z.object({ type: z.literal('allow'), misses: missesSchema }),
  z.object({ type: z.literal('say'), text: z.string(), to: count }),
  z.object({ type: z.literal('send-away'), id: count }),
  // From either
  typeOnly('leave'),
  // From the referee
  rosterSchema,
  roundSchema,
  typeOnly('go'),
  z.object({ type: z.literal('answer'), answer: answerSchema }),
  z.object({ type: z.literal('finish'), winner: count, reveal: revealSchema }),
  z.object({ type: z.literal('line'), from: z.string(), text: z.string(), whispered: z.boolean() }),
  z.object({ type: z.literal('bounce'), reason: z.enum(BOUNCES) }),
]);

export type RaceMessage = z.infer<typeof raceMessageSchema>;
export type RaceMessageOf<Type extends RaceMessage['type']> = Extract<RaceMessage, { type: Type }>;
export type RosterEntry = z.infer<typeof standingSchema>;
export type Roster = RaceMessageOf<'roster'>;
