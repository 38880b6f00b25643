import { join } from 'node:path';
import { fail, succeed, type Result } from '../../game/result';
import type { Terms } from '../../game/transcript';
import type { Seat } from '../../game/turn';
import type { MatchRecord } from '../../machine/archive';
import { diskCause } from '../system-error';
import { replaceFile } from './durable-file';
import { formatRecord } from './record-text';

/** The same for every version of one match's record, and free of anything that a peer wrote. */
export function recordPath(directory: string, { series, number }: Terms, seat: Seat): string {
  return join(directory, 'records', `${series.slice(0, 16)}-${String(number)}-${seat}.json`);
}

export function saveRecord(directory: string, record: MatchRecord): Result<void, 'storage'> {
  try {
    replaceFile(recordPath(directory, record.transcript, record.seat), formatRecord(record));
    return succeed(undefined);
  } catch (error) {
    return fail('storage', `The record of this game cannot be saved yet: ${diskCause(error)}.`);
  }
}
