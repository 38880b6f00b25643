import { closeSync, fdatasyncSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { fail, succeed, type Result } from '../../../game/result';
import type { JournalEntry, Journal } from '../../../machine/protocol/journal';
import { describeFsError } from '../../system/errors';
import { writeAtomicDurable } from '../files/atomic-write';
import { formatEntry, type JournalText } from './format';

/** A journal on disk. It touches the file only once there is something to add. */
export class JournalFile implements Journal {
  readonly past: readonly JournalEntry[];
  readonly torn: boolean;

  private descriptor: number | undefined;
  private checksum: string;
  private length: number;
  /** A failed write may have left part of a line after `length`. */
  private hasPartialLine = false;

  constructor(
    private readonly file: string,
    private readonly text: JournalText,
  ) {
    this.past = text.entries;
    this.torn = text.torn;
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
      return fail('saved-game.unsaved', { cause: describeFsError(error) });
    }
    this.checksum = checksum;
    this.length += Buffer.byteLength(line);
    return succeed(undefined);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  /** Starts from exactly the sound text: without a torn tail, or an editor's changes. */
  private open(): number {
    writeAtomicDurable(this.file, this.text.validText);
    return openSync(this.file, 'a');
  }

  private trim(): void {
    // By path, because Windows will not truncate a file that was opened for appending.
    if (this.hasPartialLine) truncateSync(this.file, this.length);
    this.hasPartialLine = false;
  }
}
