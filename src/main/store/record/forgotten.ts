import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, succeed, type Result } from '../../../game/result';
import { describeFsError, errorCode } from '../../system/errors';
import { writeAtomicDurable } from '../files/atomic-write';
import { decodeText } from '../files/decode-text';
import { quarantine } from '../files/quarantine';
import { FOLDERS } from './format';

const HEADER = { format: 'battleship-forgotten', version: 1 } as const;

/** Records are named one by one, because a date would fail once the clock was set back. */
const forgottenSchema = z.object({
  format: z.literal(HEADER.format),
  version: z.literal(HEADER.version),
  records: z.array(z.string()),
});

const UNREADABLE = fail('expert-memory.unreadable');

const forgottenPath = (directory: string): string => join(directory, 'forgotten.json');

/** The ids of the records that the expert must not learn from. */
export function loadForgotten(directory: string): Result<ReadonlySet<string>> {
  try {
    const text = decodeText(readFileSync(forgottenPath(directory)));
    if (!text.ok) return UNREADABLE;
    return succeed(new Set(forgottenSchema.parse(JSON.parse(text.value)).records));
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? succeed(new Set()) : UNREADABLE;
  }
}

function matchIds(directory: string): string[] {
  try {
    return readdirSync(join(directory, FOLDERS.match));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** Has the expert forget every match so far. It opens no record, so it is quick and changes none. */
export function forgetRecords(directory: string): Result<void> {
  const file = forgottenPath(directory);
  try {
    const records = matchIds(directory);
    if (!loadForgotten(directory).ok) quarantine(file, 'unread');
    writeAtomicDurable(file, `${JSON.stringify({ ...HEADER, records }, null, 1)}\n`);
    return succeed(undefined);
  } catch (error) {
    return fail('expert-memory.not-forgotten', { cause: describeFsError(error) });
  }
}
