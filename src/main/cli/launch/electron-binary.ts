import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { succeed } from '../../../game/result';
import { cannot, type CommandResult } from '../../flags/errors';
import { packagePath } from '../../system/package-root';
import type { ElectronRelease } from './electron-download';

/** Where the program is in Electron's archive, on the systems where it is not just `electron`. */
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const NOT_DOWNLOADED = cannot('Electron has not been downloaded.');

export function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return process.platform !== 'linux' || Boolean(DISPLAY) || Boolean(WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. Everyone else keeps it. */
export function sandboxSwitches(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

function electronPackage(project: string): string | undefined {
  try {
    return dirname(createRequire(join(project, 'package.json')).resolve('electron'));
  } catch {
    return undefined;
  }
}

/** In the user's cache, since after `sudo npm install --global` only root can write to the package. */
function releaseFor(home: string): ElectronRelease {
  const manifest = readFileSync(join(home, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  const { platform, arch } = process;
  const { cache } = envPaths('battleship', { suffix: '' });
  const folder = join(cache, `electron-${version}-${platform}-${arch}`);
  const executable = join(folder, EXECUTABLES[platform] ?? 'electron');
  return { version, checksumsFile: join(home, 'checksums.json'), folder, executable };
}

/**
 * Looks where `require('electron')` does, which cannot be asked without starting a download, and then
 * in the cache. The package does not promise this layout, so the test beside this file checks it.
 */
export function findElectron(project = packagePath()): CommandResult<string> {
  const home = electronPackage(project);
  if (home === undefined) return cannot('The electron package is not installed.');
  const pathFile = join(home, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const binary = override ? join(override, name) : join(home, 'dist', name);
  if (existsSync(binary)) return succeed(binary);
  if (override) return cannot(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${binary}.`);
  const { executable } = releaseFor(home);
  return existsSync(executable) ? succeed(executable) : NOT_DOWNLOADED;
}

/** The path of Electron's executable, which is downloaded the first time that it is needed. */
export async function obtainElectron(): Promise<CommandResult<string>> {
  const found = findElectron();
  const home = electronPackage(packagePath());
  if (found !== NOT_DOWNLOADED || home === undefined) return found;
  if (process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) {
    return cannot('Electron is not here, and ELECTRON_SKIP_BINARY_DOWNLOAD is set.');
  }

  console.error('Downloading Electron. This happens once, and may take a few minutes…');
  const { downloadElectron } = await import('./electron-download');
  return downloadElectron(releaseFor(home));
}
