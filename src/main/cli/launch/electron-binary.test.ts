import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../../test/support/temporary-folder';
import { findElectron } from './electron-binary';

const INSTALLED = 'node_modules/electron';
const manifest = JSON.parse(readFileSync(join(INSTALLED, 'package.json'), 'utf8'));

/** The package's real entry point beside an empty executable. With no installer, it cannot download. */
function projectWithElectron() {
  const project = temporaryFolder();
  const home = join(project, INSTALLED);
  mkdirSync(join(home, 'dist'), { recursive: true });
  for (const file of ['package.json', manifest.main]) {
    copyFileSync(join(INSTALLED, file), join(home, file));
  }
  writeFileSync(join(home, 'path.txt'), 'executable');
  writeFileSync(join(home, 'dist', 'executable'), '');
  return project;
}

test('Electron is looked for where its own package finds it', () => {
  const project = projectWithElectron();
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());

  const executable = createRequire(join(project, 'package.json'))('electron');
  expect(findElectron(project)).toEqual({ ok: true, value: executable });
});

test('the package lists a checksum for the archive that this system downloads', () => {
  const checksums = JSON.parse(readFileSync(join(INSTALLED, 'checksums.json'), 'utf8'));
  const archive = `electron-v${manifest.version}-${process.platform}-${process.arch}.zip`;
  expect(checksums[archive]).toMatch(/^[0-9a-f]{64}$/);
});

test("it is fetched and unpacked by the same libraries as in Electron's own installer", () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of ['@electron/get', '@electron-internal/extract-zip']) {
    expect(dependencies[name]).toBe(manifest.dependencies[name]);
  }
});
