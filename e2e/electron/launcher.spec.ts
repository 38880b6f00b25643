import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from '../../src/main/store/files/lock';
import { packagePath } from '../../src/main/system/package-root';
import { CLI, endProcess } from '../support/shells';
import { expect, test } from '../support/windows';

async function isFree(profile: string): Promise<boolean> {
  const lock = await tryLock(profile);
  await lock?.release();
  return lock !== undefined;
}

test.describe('the launcher, with the real Electron', () => {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    test(`takes its window with it on ${signal}`, async ({ temporaryFolder }) => {
      const profile = temporaryFolder();
      const args = [CLI, '--no-open', '--bind', '127.0.0.1', '--profile', profile];
      const launcher = spawn(process.execPath, args, { stdio: 'ignore' });
      try {
        await expect.poll(() => existsSync(join(profile, 'electron', 'Cache'))).toBe(true);
        expect(await isFree(profile)).toBe(false);
      } finally {
        await endProcess(launcher, signal);
      }
      await expect.poll(() => isFree(profile)).toBe(true);
    });
  }

  test("passes on the window's own failure instead of falling back", () => {
    const args = [CLI, '--no-open', '--profile', packagePath('package.json', 'profile')];
    // Node warns when the runner's FORCE_COLOR meets a user's NO_COLOR.
    const env = { ...process.env, FORCE_COLOR: undefined };
    const { status, stderr } = spawnSync(process.execPath, args, { timeout: 60_000, env });
    expect(String(stderr)).toMatch(/^The profile folder .+ cannot be used: .+\n$/);
    expect(status).toBe(1);
  });
});
