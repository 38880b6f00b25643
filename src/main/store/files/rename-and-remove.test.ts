import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { removeFile, retryWhileHeldOpen } from './rename-and-remove';

/** Changes a file that gives `code` until `heldMs` have passed. */
function change(platform: string, code: string, heldMs: number) {
  const outcome = { changes: 0, waitedMs: 0, error: undefined };
  const attempt = () => {
    if (outcome.waitedMs < heldMs) throw Object.assign(new Error(code), { code });
    outcome.changes++;
  };
  try {
    retryWhileHeldOpen(attempt, platform, (pauseMs) => (outcome.waitedMs += pauseMs));
  } catch (error) {
    outcome.error = error.code;
  }
  return outcome;
}

test.each(['EPERM', 'EACCES', 'EBUSY'])('on Windows, %s is waited out', (code) => {
  expect(change('win32', code, 0)).toEqual({ changes: 1, waitedMs: 0 });
  expect(change('win32', code, 50)).toEqual({ changes: 1, waitedMs: 70 });
  expect(change('win32', code, 1000)).toEqual({ changes: 1, waitedMs: 1270 });
  expect(change('win32', code, Infinity)).toEqual({ changes: 0, waitedMs: 1270, error: code });
});

test.each([
  ['win32', 'ENOSPC'],
  ['linux', 'EACCES'],
  ['darwin', 'EPERM'],
])('on %s, %s is reported at once', (platform, code) => {
  expect(change(platform, code, 1)).toEqual({ changes: 0, waitedMs: 0, error: code });
});

test('a file is removed whatever its name, even twice, and a folder is not', () => {
  const folder = temporaryFolder();
  const file = join(folder, 'Zoë 海戦.json');
  writeFileSync(file, '');
  mkdirSync(join(folder, 'kept'));
  removeFile(file);
  removeFile(file);
  expect(() => removeFile(join(folder, 'kept'))).toThrow();
  expect(readdirSync(folder)).toEqual(['kept']);
});
