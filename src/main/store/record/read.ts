import { closeSync, openSync, readSync } from 'node:fs';
import { z } from 'zod';
import { fail, succeed, type Failure, type Result } from '../../../game/result';
import { MAX_RECORD_BYTES } from '../../../game/review/record-size';
import { RULES_NAMES, isRulesName } from '../../../game/rules';
import { sentence, type Sentence } from '../../../game/sentence';
import { MAX_NAME_LENGTH, cleanText } from '../../../game/text';
import { validateRecord, type ValidRecord } from '../../../machine/history/record';
import { describeFsError, errorCode } from '../../system/errors';
import { RECORD_FORMAT } from './fields';
import { schemaFor } from './format';
import { MATCH_HEADER } from './match-format';
import { decodeText } from '../files/decode-text';

const MAX_FILE_NAME_LENGTH = 200;
/** As in `players[0].shots[0].ship.at`. Nothing deeper is ours, and a file may nest without end. */
const DEPTH = 6;

/** A JSON string, even one that is cut short, or a bare word such as `true`. */
const QUOTED_OR_WORD = /"(?:[^"\\]|\\.?)*"?|([a-z]+)/gi;

const headerSchema = z.looseObject({ format: z.literal(RECORD_FORMAT) });

const FOREIGN = fail('record.foreign');

/** A release may add a kind of record without raising the version. */
function unknownFormat({ version }: z.infer<typeof headerSchema>): Failure {
  const isLater = typeof version === 'number' && version > MATCH_HEADER.version;
  return isLater ? fail('record.newer') : damagedAt(['version']);
}

function unknownRules({ rules }: z.infer<typeof headerSchema>): Failure | undefined {
  if (typeof rules !== 'string' || rules === '' || isRulesName(rules)) return undefined;
  const known = RULES_NAMES.join(', ');
  return fail('record.unknown-rules', { rules: cleanText(rules, MAX_NAME_LENGTH), known });
}

/** Puts everything but a player's name in lower case, and takes a null for a missing field. */
function normaliseCase(value: unknown, depth: number): unknown {
  if (typeof value === 'string') return value.trim().toLowerCase();
  if (typeof value !== 'object' || value === null || depth === 0) return value ?? undefined;
  if (Array.isArray(value)) return value.map((item) => normaliseCase(item, depth - 1));
  return Object.fromEntries(
    Object.entries(value).map(([given, field]: [string, unknown]) => {
      const key = given.toLowerCase();
      return [key, key === 'name' ? field : normaliseCase(field, depth - 1)];
    }),
  );
}

function isCutShort(text: string): boolean {
  const unquoted = text.replace(QUOTED_OR_WORD, '');
  return text.startsWith('{') && unquoted.split('{').length > unquoted.split('}').length;
}

function parseJson(text: string): Result<unknown> {
  if (text === '') return fail('record.empty');
  try {
    const json = text.replace(QUOTED_OR_WORD, (all, word?: string) => word?.toLowerCase() ?? all);
    return succeed(JSON.parse(json));
  } catch {
    if (isCutShort(text)) return fail('record.cut');
    const ours = text.toLowerCase().includes(RECORD_FORMAT);
    return ours ? fail('record.not-json') : FOREIGN;
  }
}

function damagedAt(path: readonly PropertyKey[]): Failure {
  const [first, index, key] = path;
  if (first === 'shots' && typeof index === 'number') {
    const number = index + 1;
    return key === undefined
      ? fail('record.bad-shot', { number })
      : fail('record.bad-shot-field', { number, field: String(key) });
  }
  const field = path.filter((step) => typeof step === 'string').join('.');
  if (first === 'players' && typeof index === 'number' && key !== undefined) {
    const within = field.replace('players.', '');
    return fail('record.bad-player-field', { player: index + 1, field: within });
  }
  return fail('record.bad-field', { field: field.replace('endedat', 'endedAt') });
}

/** A failure reads as a clause, which `refuse` completes with the file's name. */
function interpret(bytes: Uint8Array): Result<ValidRecord> {
  if (bytes.length > MAX_RECORD_BYTES) {
    return fail('record.oversized', { megabytes: MAX_RECORD_BYTES / 1e6 });
  }
  const text = decodeText(bytes);
  const json = text.ok ? parseJson(text.value.trim()) : text;
  if (!json.ok) return json;

  const folded = normaliseCase(json.value, DEPTH);
  const header = headerSchema.safeParse(folded).data;
  if (!header) return FOREIGN;
  const schema = schemaFor(header.version, header.kind);
  if (!schema) return unknownFormat(header);
  const fault = unknownRules(header);
  if (fault) return fault;

  const record = schema.safeParse(folded);
  return record.success
    ? validateRecord(record.data)
    : damagedAt(record.error.issues[0]?.path ?? []);
}

export function refuse(name: string, cause: Sentence): Failure {
  return fail('record.unreadable', { name: cleanText(name, MAX_FILE_NAME_LENGTH), cause });
}

/** The inverse of `formatRecord`, however an editor has saved the file since. */
export function parseRecord(bytes: Uint8Array, name: string): Result<ValidRecord> {
  const record = interpret(bytes);
  return record.ok ? record : refuse(name, record);
}

/** Stops just past the limit. Asking for the size first would not do for a pipe. */
function readUpToLimit(file: string): Buffer {
  const buffer = Buffer.allocUnsafe(MAX_RECORD_BYTES + 1);
  const descriptor = openSync(file, 'r');
  try {
    let length = 0;
    for (let more = true; more && length < buffer.length;) {
      const read = readSync(descriptor, buffer, length, buffer.length - length, null);
      length += read;
      more = read > 0;
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function readRecordBytes(file: string, name: string): Result<Uint8Array> {
  try {
    return succeed(readUpToLimit(file));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return refuse(name, sentence('record.missing'));
    if (errorCode(error) === 'EISDIR') return refuse(name, sentence('record.folder'));
    return refuse(name, describeFsError(error));
  }
}

export function readRecord(file: string, name: string): Result<ValidRecord> {
  const bytes = readRecordBytes(file, name);
  return bytes.ok ? parseRecord(bytes.value, name) : bytes;
}
