import { z } from 'zod';
import { DIGEST_BYTES } from '../../game/commitment';
import { LEVELS } from '../../game/computer/levels';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../game/melee/battle';
import { KEY_BYTES, SIGNATURE_BYTES } from '../runtime/signatures';
import { cellSchema, hexSchema, typeOnly } from './field-schemas';
import { answerSchema, commitmentSchema, revealSchema, saltSchema } from './proof-schemas';

const digest = hexSchema(DIGEST_BYTES);
export const MAX_COUNT = 0xffff_ffff;
const count = z.int().min(0).max(MAX_COUNT);
export const keySchema = hexSchema(KEY_BYTES);

export const playerIndexSchema = z.int().min(0).lt(MAX_PLAYERS);

/** In ascending order, so that one set can be written in only one way. */
export const playerSetSchema = z
  .array(playerIndexSchema)
  .refine((players) => players.every((player, i) => player > (players[i - 1] ?? -1)))
  .readonly();

/** What a player owes in a round. Which one follows from the rounds before. */
const moveSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('fleet'), commitment: commitmentSchema }),
  z.object({ type: z.literal('pick'), commitment: digest }),
  z.object({ type: z.literal('open'), cell: cellSchema, salt: saltSchema }),
  z.object({
    type: z.literal('answers'),
    answers: z.array(answerSchema).max(MAX_PLAYERS).readonly(),
  }),
  // Stands for each of the three above, from a player whose fleet has sunk.
  typeOnly('pass'),
  z.object({ type: z.literal('reveal'), reveal: revealSchema }),
  // Nobody waits for it. It shows a slower player how the last round was settled.
  typeOnly('done'),
]);

const bodySchema = z.discriminatedUnion('type', [
  ...moveSchema.options,
  // To play this round again without these players.
  z.object({ type: z.literal('vote'), out: playerSetSchema }),
  // The author has left. `from` is the first round in which they make no move.
  z.object({ type: z.literal('quit'), from: count }),
]);

/** What one player of a melee says to all the others. Anyone may pass it on. */
export const roundMessageSchema = z.object({
  melee: digest,
  author: playerIndexSchema,
  /** Counted from 1. */
  round: count,
  /** Who is still in, as the author sees it. */
  players: playerSetSchema,
  /** For each of those, the id of their move in the last round that was completed. */
  seen: z.array(digest).max(MAX_PLAYERS).readonly(),
  body: bodySchema,
  /** Of the message's id, by the author's key. */
  signature: hexSchema(SIGNATURE_BYTES),
});

export type RoundMove = z.infer<typeof moveSchema>;
export type RoundMessage = z.infer<typeof roundMessageSchema>;
export type UnsignedMessage = Omit<RoundMessage, 'signature'>;

const totalSchema = z.object({ key: keySchema, total: count });

/** How many sets of totals a member remembers, for those who have gone and may come back. */
export const MAX_TOTALS = 2 * MAX_PLAYERS;

/** The running totals after `number` melees. */
export const totalsSchema = z.object({
  number: count,
  players: z.array(totalSchema).max(MAX_TOTALS).readonly(),
});

/** What the players agree on before a melee. Its id is the digest of this. */
export const meleeTermsSchema = z.object({
  /** Counted from 1 among the same members. */
  number: count,
  /** In the order of their arrival. */
  players: z
    .array(
      totalSchema.extend({ entry: count, name: z.string(), computer: z.enum(LEVELS).optional() }),
    )
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS)
    .readonly(),
});

/** What a member tells the others of itself between melees. */
export const lobbyStatusSchema = z.object({
  /** How many times it has pressed Ready. It makes each melee's id a new one. */
  entry: count,
  stage: z.enum(['not-ready', 'ready', 'playing']),
  /** The id of the melee that it proposes, or is playing. */
  melee: digest.optional(),
  /** The keys of that melee's players. */
  keys: z.array(keySchema).max(MAX_PLAYERS).readonly(),
  /** It asks that the first melee wait for this many players. */
  wanted: z.int().min(0).max(MAX_PLAYERS),
  totals: totalsSchema,
});

export type Totals = z.infer<typeof totalsSchema>;
export type MeleeTerms = z.infer<typeof meleeTermsSchema>;
export type LobbyStatus = z.infer<typeof lobbyStatusSchema>;
