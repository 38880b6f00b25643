import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, succeed, type Result } from '../../../game/result';
import { sentence } from '../../../game/sentence';
import type { Download, UnreadableRecord } from '../../../machine/api/history-view';
import type { ValidMatch } from '../../../machine/history/match-record';
import { summaryOf, type ValidRecord } from '../../../machine/history/record';
import { PAGE_SIZE, type RecordList } from '../../../machine/history/record-list';
import { describeFsError, errorCode } from '../../system/errors';
import { FOLDERS, filingOf } from './format';
import { loadIndex, saveIndex, type IndexEntry } from './index-cache';
import { parseRecord, readRecordBytes, refuse } from './read';
import { NO_SUCH_RECORD, idIn, isRecordId, recordPath } from './records';
import { decodeText } from '../files/decode-text';

interface Listed extends Pick<IndexEntry, 'size' | 'changedAt'> {
  readonly id: string;
  /** Opening a named pipe, for one, would wait for ever. */
  readonly special: boolean;
}

/** A file that cannot be looked at is still listed, so that reading it gives the reason. */
function look(directory: string, id: string): Listed {
  try {
    const stats = statSync(recordPath(directory, id));
    return { id, size: stats.size, changedAt: stats.mtimeMs, special: !stats.isFile() };
  } catch {
    return { id, size: 0, changedAt: 0, special: false };
  }
}

function list(directory: string): Result<Listed[]> {
  const ids: string[][] = [];
  for (const name of Object.values(FOLDERS)) {
    const folder = join(directory, name);
    try {
      ids.push(readdirSync(folder).map((file) => idIn(name, file)));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') continue;
      return fail('record.unlisted', { folder, cause: describeFsError(error) });
    }
  }
  return succeed(
    ids
      .flat()
      .filter(isRecordId)
      .map((id) => look(directory, id)),
  );
}

interface StoredRecord {
  readonly record: ValidRecord;
  readonly bytes: Uint8Array;
}

function readListed(directory: string, { id, special }: Listed): Result<StoredRecord> {
  if (special) return refuse(id, sentence('record.not-a-file'));
  const bytes = readRecordBytes(recordPath(directory, id), id);
  if (!bytes.ok) return bytes;
  const record = parseRecord(bytes.value, id);
  return record.ok ? succeed({ record: record.value, bytes: bytes.value }) : record;
}

function readById(directory: string, id: string): Result<StoredRecord> {
  return isRecordId(id) ? readListed(directory, look(directory, id)) : NO_SUCH_RECORD;
}

export function readStored(directory: string, id: string): Result<ValidRecord> {
  const stored = readById(directory, id);
  return stored.ok ? succeed(stored.value.record) : stored;
}

export function readMatch(directory: string, id: string): ValidMatch | undefined {
  const record = readStored(directory, id);
  return record.ok && record.value.kind === 'match' ? record.value : undefined;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** In local time. */
function exportName(record: ValidRecord): string {
  const at = new Date(record.endedAt);
  const day = [at.getFullYear(), at.getMonth() + 1, at.getDate()].map(twoDigits);
  const time = [at.getHours(), at.getMinutes()].map(twoDigits).join('');
  return `${['battleship', ...day, time, filingOf(record).title].join('-')}.json`;
}

/** The file's own text, which may hold more than this release understands. */
export function exportStored(directory: string, id: string): Result<Omit<Download, 'id'>> {
  const stored = readById(directory, id);
  if (!stored.ok) return stored;
  const text = decodeText(stored.value.bytes);
  return text.ok ? succeed({ name: exportName(stored.value.record), text: text.value }) : text;
}

/** Looking for the word costs far less than an audit, so an earlier release's index is still used. */
function mayLackCoach(directory: string, { knowsCoach, summary }: IndexEntry): boolean {
  const offersCoach = summary.kind === 'two-players' || (summary.kind === 'match' && summary.level);
  if (knowsCoach || !offersCoach) return false;
  const bytes = readRecordBytes(recordPath(directory, summary.id), summary.id);
  return !bytes.ok || Buffer.from(bytes.value).includes('"coached"');
}

/** Ever fuller lists: what the index knows, with one more page of other files each time. */
export function* historySteps(directory: string): Generator<Result<RecordList>> {
  const files = list(directory);
  if (!files.ok) {
    yield files;
    return;
  }

  const index = loadIndex(directory);
  const entries: IndexEntry[] = [];
  const waiting: Listed[] = [];
  for (const file of files.value) {
    const entry = index.get(file.id);
    const isUnchanged = entry?.size === file.size && entry.changedAt === file.changedAt;
    if (isUnchanged && !mayLackCoach(directory, entry)) entries.push(entry);
    else waiting.push(file);
  }
  waiting.sort((a, b) => b.changedAt - a.changedAt);

  const reused = entries.filter(({ knowsCoach }) => knowsCoach).length;
  const unread: UnreadableRecord[] = [];
  try {
    do {
      for (const file of waiting.splice(0, PAGE_SIZE)) {
        const { id, size, changedAt } = file;
        const read = readListed(directory, file);
        if (read.ok) entries.push({ size, changedAt, summary: summaryOf(id, read.value.record) });
        else unread.push({ id, error: read });
      }
      const total = files.value.length;
      yield succeed({
        records: entries.map(({ summary }) => summary),
        unread: [...unread],
        reading: waiting.length > 0 ? { done: total - waiting.length, total } : undefined,
      });
    } while (waiting.length > 0);
  } finally {
    // Also when the player leaves early, so that no file is audited twice.
    if (entries.length > reused || index.size > reused) saveIndex(directory, entries);
  }
}
