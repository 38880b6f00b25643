import { closeSync, fsyncSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeFile, renameFile } from './rename-and-remove';

/** A rename survives a power cut only once its folder is synced, which Windows does by itself. */
export function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A nearly full disk takes part of a write without an error; `writeFileSync` asks for the rest. */
function writeWhole(file: string, content: string | Uint8Array): void {
  const descriptor = openSync(file, 'w', 0o600);
  try {
    writeFileSync(descriptor, content);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A profile has one writer, so one name will do, and a crash leaves at most one such file. */
export const draftOf = (file: string): string => `${file}.draft`;

/** Writes a whole file for its owner alone: all of it or, if this throws, none of it. */
export function writeAtomic(file: string, content: string | Uint8Array): void {
  const draft = draftOf(file);
  try {
    writeWhole(draft, content);
    renameFile(draft, file);
  } catch (error) {
    removeFile(draft);
    throw error;
  }
}

/** The same, in a folder that is made if need be, and so that it survives a power cut. */
export function writeAtomicDurable(file: string, text: string): void {
  const folder = dirname(file);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) syncFolder(dirname(folder));
  writeAtomic(file, text);
  syncFolder(folder);
}
