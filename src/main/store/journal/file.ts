import { closeSync, fdatasyncSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fail, succeed, type Failure, type Result } from '../../../game/result';
import type { JournalEntry, Journal } from '../../../machine/protocol/journal';
import { describeFsError } from '../../system/errors';
import { syncFolder, writeAtomic, writeAtomicDurable } from '../files/atomic-write';
import { formatEntry, formatJournal, type JournalText } from './format';

const unsaved = (error: unknown): Failure =>
  fail('saved-game.unsaved', { cause: describeFsError(error) });

/** A journal on disk. It touches the file only once there is something to add. */
export class JournalFile implements Journal {
  readonly past: readonly JournalEntry[];
  readonly torn: boolean;

  private descriptor: number | undefined;
  /** The sound text, until it has been written: without a torn tail, or an editor's changes. */
  private unwritten: string | undefined;
  private checksum: string;
  private length: number;
  /** A failed write may have left part of a line after `length`. */
  private hasPartialLine = false;

  constructor(
    private readonly file: string,
    text: JournalText,
  ) {
    this.past = text.entries;
    this.torn = text.torn;
    this.unwritten = text.validText;
    this.checksum = text.checksum;
    this.length = Buffer.byteLength(text.validText);
  }

  append(entry: JournalEntry): Result<void> {
    const { line, checksum } = formatEntry(this.checksum, entry);
    try {
      const descriptor = (this.descriptor ??= this.open());
      this.trim();
      this.hasPartialLine = true;
      writeFileSync(descriptor, line);
      fdatasyncSync(descriptor);
      this.hasPartialLine = false;
    } catch (error) {
      try {
        this.trim();
      } catch {
        // It is tried again before the next write, and would be read as a torn entry until then.
      }
      return unsaved(error);
    }
    this.checksum = checksum;
    this.length += Buffer.byteLength(line);
    return succeed(undefined);
  }

  replace(entries: readonly JournalEntry[]): Result<void> {
    const { validText, checksum } = formatJournal(entries);
    try {
      // Windows will not rename over a file that is open.
      this.close();
      writeAtomic(this.file, validText);
    } catch (error) {
      return unsaved(error);
    }
    this.unwritten = undefined;
    this.hasPartialLine = false;
    this.checksum = checksum;
    this.length = Buffer.byteLength(validText);
    return succeed(undefined);
  }

  close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) closeSync(descriptor);
  }

  private open(): number {
    // A power cut may undo a replacement, which is harmless only until something is added to it.
    if (this.unwritten === undefined) syncFolder(dirname(this.file));
    else writeAtomicDurable(this.file, this.unwritten);
    this.unwritten = undefined;
    return openSync(this.file, 'a', 0o600);
  }

  private trim(): void {
    // By path, because Windows will not truncate a file that was opened for appending.
    if (this.hasPartialLine) truncateSync(this.file, this.length);
    this.hasPartialLine = false;
  }
}
