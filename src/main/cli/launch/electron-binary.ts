import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { succeed } from '../../../game/result';
import { cannot, type CommandResult } from '../../flags/errors';
import { packagePath } from '../../system/package-root';

const DOWNLOAD_LIMIT_MS = 10 * 60_000;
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

/**
 * Looks where `require('electron')` does, which cannot be asked without starting a download. The
 * package does not promise this layout, so the test beside this file fails if an update changes it.
 */
export function findElectron(project = packagePath()): CommandResult<string> {
  const home = electronPackage(project);
  if (home === undefined) return cannot('The electron package is not installed.');
  const pathFile = join(home, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const binary = override ? join(override, name) : join(home, 'dist', name);
  if (existsSync(binary)) return succeed(binary);
  return override
    ? cannot(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${binary}.`)
    : NOT_DOWNLOADED;
}

/** The path of Electron's executable, which is downloaded the first time that it is needed. */
export async function obtainElectron(): Promise<CommandResult<string>> {
  const found = findElectron();
  if (found !== NOT_DOWNLOADED) return found;
  if (process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) {
    return cannot('Electron is not here, and ELECTRON_SKIP_BINARY_DOWNLOAD is set.');
  }

  console.error('Downloading Electron. This happens once, and may take a few minutes…');
  try {
    const installer = createRequire(packagePath('package.json')).resolve('electron/install.js');
    await promisify(execFile)(process.execPath, [installer], { timeout: DOWNLOAD_LIMIT_MS });
    return findElectron();
  } catch {
    return cannot(
      'Electron could not be downloaded; "npx install-electron" tries again and shows why.',
    );
  }
}
