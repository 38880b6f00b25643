import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { LEVELS } from '../../../game/computer/levels';
import { RULES_NAMES } from '../../../game/rules';
import { SEATS } from '../../../game/turn';
import type { RecordSummary } from '../../../machine/api/history-view';
import { writeAtomic } from '../files/atomic-write';
import { decodeText } from '../files/decode-text';

/** Raise the version whenever the same record would be summarised differently. */
const HEADER = { format: 'battleship-history-index', version: 1 } as const;

/** A summary holds for as long as its file keeps this size and time of change. */
export interface IndexEntry {
  readonly size: number;
  readonly changedAt: number;
  /** Missing if an earlier release made or copied the entry, and so left out any `coached`. */
  readonly knowsCoach?: true;
  readonly summary: RecordSummary;
}

const common = z.object({
  id: z.string(),
  endedAt: z.number(),
  shots: z.number(),
  result: z.enum(['win', 'lose', 'none']),
  verdict: z.enum(['verified', 'cheated', 'unverified']),
});

const match = common.extend({
  rules: z.enum(RULES_NAMES),
  reason: z.enum(['cheated', 'sunk', 'resigned', 'left']),
  counts: z.boolean(),
  coached: z.enum(SEATS).optional(),
});

const summarySchema: z.ZodType<RecordSummary> = z.union([
  match.extend({
    // The first release knew only matches, and named no kind.
    kind: z.literal('match').default('match'),
    opponent: z.string(),
    level: z.enum(LEVELS).optional(),
  }),
  match.extend({ kind: z.literal('two-players'), names: z.record(z.enum(SEATS), z.string()) }),
  common.extend({
    kind: z.literal('round'),
    rivals: z.array(z.string()),
    seconds: z.number().optional(),
    reason: z.enum(['cheated', 'sunk', 'out', 'left']),
  }),
  common.extend({
    kind: z.literal('melee'),
    rivals: z.array(z.string()),
    place: z.number().optional(),
    points: z.number(),
    result: z.enum(['win', 'lose']),
  }),
]);

const entriesSchema = z.array(
  z.object({
    size: z.number(),
    changedAt: z.number(),
    knowsCoach: z.literal(true).optional(),
    summary: summarySchema,
  }),
);

/** Only matches are in `entries`, so that the first release can still use the index. */
const indexSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  entries: entriesSchema,
  others: entriesSchema.default([]),
});

const indexPath = (directory: string): string => join(directory, 'history-index.json');

/** By record id. An index that is missing, damaged or of another version is an empty one. */
export function loadIndex(directory: string): Map<string, IndexEntry> {
  try {
    const text = decodeText(readFileSync(indexPath(directory)));
    if (!text.ok) return new Map();
    const { entries, others } = indexSchema.parse(JSON.parse(text.value));
    return new Map([...entries, ...others].map((entry) => [entry.summary.id, entry]));
  } catch {
    return new Map();
  }
}

export function saveIndex(directory: string, all: readonly IndexEntry[]): void {
  const marked = all.map((entry): IndexEntry => ({ ...entry, knowsCoach: true }));
  const entries = marked.filter(({ summary }) => summary.kind === 'match');
  const others = marked.filter(({ summary }) => summary.kind !== 'match');
  try {
    writeAtomic(indexPath(directory), JSON.stringify({ ...HEADER, entries, others }));
  } catch {
    // The records are simply read again next time.
  }
}
