import { createHash } from 'node:crypto';
import { succeed, type Success } from '../../../game/result';
import { entrySchema, type JournalEntry } from '../../../machine/protocol/journal';

/**
 * A journal's first line is `battleship-journal VERSION`. Each later line is a check, a space, and
 * one entry as JSON. It is of version 1 until it has a checkpoint, which version 1 has no entry
 * for.
 */
const VERSION = 2;
const headerOf = (version: number): string => `battleship-journal ${String(version)}\n`;
export const JOURNAL_HEADER = headerOf(1);

const versionFor = (entries: readonly JournalEntry[]): number =>
  entries.some(({ type }) => type === 'checkpoint') ? 2 : 1;

/** Zero for a line that is no journal's header. */
const versionIn = (header: string): number =>
  Number(/^battleship-journal (\d+)$/.exec(header.trim())?.[1] ?? 0);

export const isKnownHeader = (header: string): boolean =>
  versionIn(header) >= 1 && versionIn(header) <= VERSION;

const CHECK_LENGTH = 16;
const ANOTHER_ENTRY = /.[\da-f]{16} \{"type":/s;

/** Each line's check covers the one before it, so that a lost or moved line shows too. */
function checkOf(previous: string, json: string): string {
  return createHash('sha256').update(`${previous}${json}`).digest('hex').slice(0, CHECK_LENGTH);
}

export function formatEntry(
  previous: string,
  entry: JournalEntry,
): { line: string; checksum: string } {
  const json = JSON.stringify(entry);
  const checksum = checkOf(previous, json);
  return { line: `${checksum} ${json}\n`, checksum };
}

export interface JournalText {
  readonly entries: readonly JournalEntry[];
  /** The last entry was half written, and is left out. */
  readonly torn: boolean;
  /** What there is of that entry's line. */
  readonly tornLine: string;
  /** The header and the whole entries, exactly as the file should hold them. */
  readonly validText: string;
  /** The last whole entry's check. */
  readonly checksum: string;
}

export const EMPTY_JOURNAL: JournalText = {
  entries: [],
  torn: false,
  tornLine: '',
  validText: JOURNAL_HEADER,
  checksum: '',
};

export function formatJournal(entries: readonly JournalEntry[]): JournalText {
  let [validText, checksum] = [headerOf(versionFor(entries)), ''];
  for (const entry of entries) {
    const formatted = formatEntry(checksum, entry);
    [validText, checksum] = [validText + formatted.line, formatted.checksum];
  }
  return { ...EMPTY_JOURNAL, entries, validText, checksum };
}

export function parseEntry(json: string): JournalEntry | undefined {
  try {
    return entrySchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export interface UnreadJournal {
  readonly ok: false;
  /** It is added to the name of the file when that is set aside. */
  readonly code: 'damaged' | 'newer';
}

export function parseJournal(text: string): Success<JournalText> | UnreadJournal {
  const damaged = { ok: false, code: 'damaged' } as const;
  const newer = { ok: false, code: 'newer' } as const;
  // A power cut can leave a file longer than what reached it, padded with zeros.
  const written = text.replaceAll('\0', ' ').trim();
  if (JOURNAL_HEADER.startsWith(written)) return succeed(EMPTY_JOURNAL);

  const [header = '', ...lines] = written.split('\n').flatMap((line) => line.trim() || []);
  const version = versionIn(header);
  if (!isKnownHeader(header)) return version > VERSION ? newer : damaged;

  const entries: JournalEntry[] = [];
  let checksum = '';
  for (const [index, line] of lines.entries()) {
    const json = line.slice(CHECK_LENGTH + 1);
    const expected = checkOf(checksum, json);
    if (!line.startsWith(`${expected} `)) {
      // Only the last write can have been cut short, and it was one entry.
      if (index < lines.length - 1 || ANOTHER_ENTRY.test(line)) return damaged;
      break;
    }
    const entry = parseEntry(json);
    // Its check holds, so it is as it was written: with a rule set, level or message added since.
    if (!entry) return newer;
    entries.push(entry);
    checksum = expected;
  }
  // A checkpoint is never half written, and to go on without it would start the series again.
  if (version !== versionFor(entries)) return damaged;
  const whole = lines.slice(0, entries.length).map((line) => `${line}\n`);
  const torn = entries.length < lines.length;
  const tornLine = lines[entries.length] ?? '';
  return succeed({
    entries,
    torn,
    tornLine,
    checksum,
    validText: headerOf(version) + whole.join(''),
  });
}
