import { z } from 'zod';
import { succeed, type Result } from '../../game/result';
import { carriedSchema } from './carried';
import { memberSeatingSchema } from './melee-handshake';
import { actSchema, messageSchema } from './message';
import { racerSeatingSchema } from './race-handshake';
import { seatingSchema } from './handshake';

const seating = z.union([seatingSchema, racerSeatingSchema, memberSeatingSchema]);
const at = z.number();
const count = z.int().min(0);
const sent = z.array(messageSchema).readonly();

/**
 * One event, with the messages that it caused. `at` is in milliseconds since 1970, cells are
 * numbers from 0 to 99, and bytes are hex.
 */
export const entrySchema = z.discriminatedUnion('type', [
  // The last one holds.
  z.object({ type: z.literal('seat'), at, seating }),
  z.object({ type: z.literal('act'), at, act: actSchema, sent }),
  z.object({ type: z.literal('receive'), at, message: messageSchema, sent }),
  // How many of our messages the opponent has stored. It is written at an ending, and after chat.
  z.object({ type: z.literal('acknowledged'), at, count }),
  // Every record that follows from the entries above has been saved.
  z.object({ type: z.literal('recorded'), at }),
  // Stands for all that came before a match or round. We had sent `forgotten` messages, then `kept`,
  // and had stored `received` of the opponent's.
  z.object({
    type: z.literal('checkpoint'),
    at,
    carried: carriedSchema,
    received: count,
    forgotten: count,
    kept: sent,
  }),
  // This player's own time in a match, as `match/own-timer.ts` keeps it. No chart reads it.
  // `graceMs` is how much longer the app can be gone before the opponent could claim, and `waitedMs`
  // how long this player has owed a move. On resuming, the time since the last act, receive or timer
  // comes off the grace, so a crash counts as closing at that entry.
  z.object({ type: z.literal('timer'), at, graceMs: z.number(), waitedMs: z.number() }),
]);

export type JournalEntry = z.infer<typeof entrySchema>;
export type Seating = Extract<JournalEntry, { type: 'seat' }>['seating'];

/** The log of one seat in one series. */
export interface Journal {
  /** What it held when it was opened. */
  readonly past: readonly JournalEntry[];
  /** It was opened with a half-written last entry, which is left out of `past`. */
  readonly torn: boolean;
  /** Succeeds only once the entry would survive a power cut. A failure leaves no trace. */
  append(entry: JournalEntry): Result<void>;
  /** Swaps all entries for fewer that resume the same game. A failure or a crash leaves either whole. */
  replace(entries: readonly JournalEntry[]): Result<void>;
}

/** For a seat that cannot be resumed. */
export const NULL_JOURNAL: Journal = {
  past: [],
  torn: false,
  append: () => succeed(undefined),
  replace: () => succeed(undefined),
};
