const DISK_CAUSES: Partial<Record<string, string>> = {
  EACCES: 'permission was denied',
  EDQUOT: 'the disk is full',
  EEXIST: 'a file is in the way',
  EFBIG: 'the file would be larger than this computer allows',
  EISDIR: 'a folder is in the way',
  ENAMETOOLONG: 'the path is too long',
  ENOENT: 'the folder is missing',
  ENOLCK: 'it could not be locked, which takes the flock program of util-linux',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
};

/** The code of a failed system call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why a file operation failed, as a clause for a player to read. */
export function describeFsError(error: unknown): string {
  return DISK_CAUSES[errorCode(error) ?? ''] ?? 'the disk reported an error';
}
