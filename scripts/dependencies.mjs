import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, root, run } from './processes.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/** @param {string} lockfile */
function packagesIn(lockfile) {
  const path = join(root, lockfile);
  /** @type {unknown} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { packages: {} };
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/** npm lists what it installed in a lockfile of its own, which it writes last. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' || wanted?.optional === true || installed[path]?.version === wanted?.version,
  );
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    giveUp(`Battleship needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
}

/** Installs what the lockfile names, unless it is all there. */
export function installDependencies() {
  checkNode();
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // npm is a batch file on Windows, so it takes a shell. Its output is progress, not a result.
  const command = 'npm install --no-save --include=dev --no-audit --no-fund --loglevel=error';
  if (!run([command], { shell: true, stdio: ['ignore', process.stderr, process.stderr] })) {
    giveUp('The dependencies could not be installed. Check your connection and try again.');
  }
}
