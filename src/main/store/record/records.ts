import { basename, join } from 'node:path';
import { fail, succeed, type Result } from '../../../game/result';
import type { Terms } from '../../../game/transcript';
import type { Seat } from '../../../game/turn';
import type { GameRecord } from '../../../machine/history/record';
import { describeFsError } from '../../system/errors';
import { writeAtomicDurable } from '../files/atomic-write';
import { removeFile } from '../files/rename-and-remove';
import { FOLDERS, filingOf, folderOf, formatRecord, matchStem } from './format';

export const NO_SUCH_RECORD = fail('record.gone');

/** An id is a file's name, which a player may have given it, after its folder unless that is `records`. */
export const idIn = (folder: string, name: string): string =>
  folder === FOLDERS.match ? name : `${folder}/${name}`;

export const recordId = (record: GameRecord): string =>
  idIn(folderOf(record), `${filingOf(record).stem}.json`);

/** The id that a seat's record of this match has, if it was saved. */
export const matchRecordId = (match: Omit<Terms, 'rules'>, seat: Seat): string =>
  idIn(FOLDERS.match, `${matchStem(match, seat)}.json`);

/** No other path is an id. */
export function isRecordId(id: string): boolean {
  const name = basename(id);
  const isInPlace = Object.values(FOLDERS).some((folder) => id === idIn(folder, name));
  return isInPlace && /^[^.].*\.json$/is.test(name);
}

export const recordPath = (directory: string, id: string): string =>
  id === basename(id) ? join(directory, FOLDERS.match, id) : join(directory, id);

export function saveRecord(directory: string, record: GameRecord): Result<void> {
  try {
    writeAtomicDurable(recordPath(directory, recordId(record)), formatRecord(record));
    return succeed(undefined);
  } catch (error) {
    return fail('record.unsaved', { cause: describeFsError(error) });
  }
}

export function deleteRecord(directory: string, id: string): Result<void> {
  if (!isRecordId(id)) return NO_SUCH_RECORD;
  try {
    removeFile(recordPath(directory, id));
    return succeed(undefined);
  } catch (error) {
    return fail('record.undeleted', { cause: describeFsError(error) });
  }
}
