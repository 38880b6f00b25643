/** What a test may need of the system that it runs on. Linux has all of it. */

/** `/proc`, util-linux, and a display that can be missing. */
export const IS_LINUX = process.platform === 'linux';

/** Windows ends a process without telling it. */
export const HAS_SIGNALS = process.platform !== 'win32';

/** Owner-only modes, and scripts that run because of their first line. */
export const HAS_UNIX_FILES = process.platform !== 'win32';

/** All of 127.0.0.0/8, so that one computer can be many addresses. macOS has only 127.0.0.1. */
export const HAS_LOOPBACK_RANGE = process.platform !== 'darwin';
