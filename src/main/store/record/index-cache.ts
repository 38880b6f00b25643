import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { LEVELS } from '../../../game/computer/levels';
import { RULES_NAMES } from '../../../game/rules';
import type { RecordSummary } from '../../../machine/api/history-view';
import { writeAtomic } from '../files/atomic-write';
import { decodeText } from '../files/decode-text';

/** Raise the version whenever the same record would be summarised differently. */
const HEADER = { format: 'battleship-history-index', version: 1 } as const;

/** A summary holds for as long as its file keeps this size and time of change. */
export interface IndexEntry {
  readonly size: number;
  readonly changedAt: number;
  readonly summary: RecordSummary;
}

const entrySchema: z.ZodType<IndexEntry> = z.object({
  size: z.number(),
  changedAt: z.number(),
  summary: z.object({
    id: z.string(),
    opponent: z.string(),
    level: z.enum(LEVELS).optional(),
    endedAt: z.number(),
    rules: z.enum(RULES_NAMES),
    shots: z.number(),
    result: z.enum(['win', 'lose', 'none']),
    reason: z.enum(['cheated', 'sunk', 'resigned', 'left']),
    verdict: z.enum(['verified', 'cheated', 'unverified']),
    counts: z.boolean(),
  }),
});

const indexSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  entries: z.array(entrySchema),
});

const indexPath = (directory: string): string => join(directory, 'history-index.json');

/** By record id. An index that is missing, damaged or of another version is an empty one. */
export function loadIndex(directory: string): Map<string, IndexEntry> {
  try {
    const text = decodeText(readFileSync(indexPath(directory)));
    if (!text.ok) return new Map();
    const { entries } = indexSchema.parse(JSON.parse(text.value));
    return new Map(entries.map((entry) => [entry.summary.id, entry]));
  } catch {
    return new Map();
  }
}

export function saveIndex(directory: string, entries: readonly IndexEntry[]): void {
  try {
    writeAtomic(indexPath(directory), JSON.stringify({ ...HEADER, entries }));
  } catch {
    // The records are simply read again next time.
  }
}
