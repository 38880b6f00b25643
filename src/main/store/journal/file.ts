import { closeSync, fdatasyncSync, openSync, truncateSync, writeFileSync } from 'node:fs';
import { fail, succeed, type Result } from '../../../game/result';
import type { Entry, Journal } from '../../../machine/protocol/journal';
import { diskCause } from '../../system/errors';
import { replaceFile } from '../files/atomic-write';
import { formatEntry, type JournalText } from './format';

/** A journal on disk. It touches the file only once there is something to add. */
export class JournalFile implements Journal {
  readonly past: readonly Entry[];
  readonly torn: boolean;

  private descriptor: number | undefined;
  private check: string;
  private length: number;
  /** A failed write may have left part of a line after `length`. */
  private ragged = false;

  constructor(
    private readonly file: string,
    private readonly text: JournalText,
  ) {
    this.past = text.entries;
    this.torn = text.torn;
    this.check = text.check;
    this.length = Buffer.byteLength(text.sound);
  }

  append(entry: Entry): Result<void, 'storage'> {
    const { line, check } = formatEntry(this.check, entry);
    try {
      const descriptor = (this.descriptor ??= this.open());
      this.trim();
      this.ragged = true;
      writeFileSync(descriptor, line);
      fdatasyncSync(descriptor);
      this.ragged = false;
    } catch (error) {
      try {
        this.trim();
      } catch {
        // It is tried again before the next write, and would be read as a torn entry until then.
      }
      const advice = 'Nothing is lost, and play can go on once that is put right.';
      return fail('storage', `The game cannot be saved: ${diskCause(error)}. ${advice}`);
    }
    this.check = check;
    this.length += Buffer.byteLength(line);
    return succeed(undefined);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }

  /** Starts from exactly the sound text: without a torn tail, or an editor's changes. */
  private open(): number {
    replaceFile(this.file, this.text.sound);
    return openSync(this.file, 'a');
  }

  private trim(): void {
    // By path, because Windows will not truncate a file that was opened for appending.
    if (this.ragged) truncateSync(this.file, this.length);
    this.ragged = false;
  }
}
