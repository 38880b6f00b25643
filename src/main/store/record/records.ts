import { basename, join } from 'node:path';
import { fail, succeed, type Result } from '../../../game/result';
import type { Terms } from '../../../game/transcript';
import type { Seat } from '../../../game/turn';
import type { MatchRecord } from '../../../machine/match/record-saver';
import { describeFsError } from '../../system/errors';
import { writeAtomicDurable } from '../files/atomic-write';
import { removeFile } from '../files/rename-and-remove';
import { formatRecord } from './write';

export const NO_SUCH_RECORD = fail('record.gone');

export const recordsFolder = (directory: string): string => join(directory, 'records');

/** The same for every version of one match's record, and free of anything that a peer wrote. */
export function recordId({ series, number }: Terms, seat: Seat): string {
  return `${series.slice(0, 16)}-${String(number)}-${seat}.json`;
}

/** An id is a file's name in the records folder, which a player may have given it. Never a path. */
export function isRecordId(id: string): boolean {
  return id === basename(id) && /^[^.].*\.json$/is.test(id);
}

export function recordPath(directory: string, terms: Terms, seat: Seat): string {
  return join(recordsFolder(directory), recordId(terms, seat));
}

export function saveRecord(directory: string, record: MatchRecord): Result<void> {
  try {
    writeAtomicDurable(recordPath(directory, record.transcript, record.seat), formatRecord(record));
    return succeed(undefined);
  } catch (error) {
    return fail('record.unsaved', { cause: describeFsError(error) });
  }
}

export function deleteRecord(directory: string, id: string): Result<void> {
  if (!isRecordId(id)) return NO_SUCH_RECORD;
  try {
    removeFile(join(recordsFolder(directory), id));
    return succeed(undefined);
  } catch (error) {
    return fail('record.undeleted', { cause: describeFsError(error) });
  }
}
