import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { inEnglish } from '../../../locales/english';
import { describeFsError, errorCode } from '../system/errors';
import { tryLock, type Lock } from './files/lock';

/** The folder that holds all of one player's stored data. It has one writer at a time. */
export interface Profile {
  readonly directory: string;
  /** 1 for the folder that was asked for; higher for one of the copies inside it. */
  readonly number: number;
  release(): Promise<void>;
}

const usualFolder = (): string => envPaths('battleship', { suffix: '' }).data;

/** Far more than anyone opens. It stops a lock that always refuses from filling the disk. */
const MAX_COPIES = 100;

/** Node's `recursive` option never returns where a parent refuses new entries, as /proc does. */
function makePrivateDirectory(directory: string): void {
  const parent = dirname(directory);
  if (parent !== directory && !statSync(parent, { throwIfNoEntry: false })) {
    makePrivateDirectory(parent);
  }
  try {
    mkdirSync(directory, { mode: 0o700 });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST' || !statSync(directory).isDirectory()) throw error;
  }
}

function unusable(directory: string, cause: unknown): Error {
  const advice = 'Choose another with --profile.';
  const message = `The profile folder ${directory} cannot be used: ${inEnglish(describeFsError(cause))}. ${advice}`;
  return new Error(message, { cause });
}

async function claim(directory: string): Promise<Lock | undefined> {
  try {
    makePrivateDirectory(directory);
    return await tryLock(directory);
  } catch (error) {
    throw unusable(directory, error);
  }
}

/** A server has a certificate of its own. It writes nothing else, so it takes no lock. */
export function serverFolder(directory = usualFolder()): string {
  const folder = resolve(directory, 'server');
  try {
    makePrivateDirectory(folder);
    return folder;
  } catch (error) {
    throw unusable(resolve(directory), error);
  }
}

const folderOf = (first: string, number: number): string =>
  number === 1 ? first : join(first, `player-${String(number)}`);

/**
 * Takes the folder, or else the first free one of `player-2`, `player-3`… inside it. If it has such
 * copies, those that `isPreferred` picks are tried first. It settles without a turn of the event
 * loop, which the desktop shell needs in order to be ahead of `ready`.
 */
export async function openProfile(
  directory = usualFolder(),
  isPreferred?: (folder: string) => boolean,
): Promise<Profile> {
  const first = resolve(directory);
  const numbers = Array.from({ length: MAX_COPIES }, (_, index) => index + 1);
  const existing = isPreferred ? numbers.filter((n) => existsSync(folderOf(first, n))) : [];
  const preferred =
    existing.length > 1 ? existing.filter((n) => isPreferred?.(folderOf(first, n))) : [];
  for (const number of new Set([...preferred, ...numbers])) {
    const candidate = folderOf(first, number);
    const lock = await claim(candidate);
    if (lock) return { directory: candidate, number, release: () => lock.release() };
  }
  throw new Error(`Every profile in ${first} is in use. Choose another folder with --profile.`);
}
