import { sentence, type Sentence } from '../../game/sentence';

const DISK_CAUSES: Partial<Record<string, Sentence>> = {
  EACCES: sentence('disk.denied'),
  EDQUOT: sentence('disk.full'),
  EEXIST: sentence('disk.file-in-the-way'),
  EFBIG: sentence('disk.file-too-large'),
  EISDIR: sentence('disk.folder-in-the-way'),
  ENAMETOOLONG: sentence('disk.path-too-long'),
  ENOENT: sentence('disk.no-folder'),
  ENOLCK: sentence('disk.no-lock'),
  ENOSPC: sentence('disk.full'),
  ENOTDIR: sentence('disk.file-in-the-way'),
  EPERM: sentence('disk.denied'),
  EROFS: sentence('disk.read-only'),
};

/** The code of a failed system call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file operation failed, as a clause for a player to read. */
export function describeFsError(error: unknown): Sentence {
  return DISK_CAUSES[errorCode(error) ?? ''] ?? sentence('disk.other');
}
