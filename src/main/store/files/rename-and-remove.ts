import { renameSync, unlinkSync } from 'node:fs';
import { errorCode } from '../../system/errors';

/** What Windows says of a file that a virus scanner or the search indexer has open. */
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY'];
/** The whole thread waits, so together they stay well short of a link's keep-alive. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

function block(durationMs: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, durationMs);
}

/** Elsewhere an open file can be renamed and removed, so those errors are final. */
export function retryWhileHeldOpen(
  change: () => void,
  platform = process.platform,
  pause = block,
): void {
  for (const pauseMs of platform === 'win32' ? PAUSES_MS : []) {
    try {
      change();
      return;
    } catch (error) {
      if (!HELD_OPEN.includes(errorCode(error) ?? '')) throw error;
      pause(pauseMs);
    }
  }
  change();
}

export function renameFile(from: string, to: string): void {
  retryWhileHeldOpen(() => {
    renameSync(from, to);
  });
}

/** A file that is not there counts as removed. */
export function removeFile(file: string): void {
  try {
    retryWhileHeldOpen(() => {
      unlinkSync(file);
    });
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
  }
}
