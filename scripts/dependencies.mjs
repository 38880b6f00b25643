import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, readJson, root, run } from './processes.mjs';

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/**
 * While npm installs this package from a git URL, its scripts inherit flags such as --global, which
 * the first two undo. No dependency needs its install script, and ours would bring us back here.
 */
const INSTALL =
  'npm install --global=false --prefix . --ignore-scripts --include=dev --no-save ' +
  '--dry-run=false --no-audit --no-fund --loglevel=error';

/** @param {string} lockfile */
function packagesIn(lockfile) {
  const lock = existsSync(lockfile) ? readJson(lockfile) : { packages: {} };
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/**
 * npm lists what it installed in a lockfile of its own, which it writes last.
 * @param {string} folder
 */
function isInstalled(folder) {
  const installed = packagesIn(join(folder, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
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

/** Installs what a folder's lockfile names, unless it is all there. */
export function installDependencies(folder = root) {
  checkNode();
  if (isInstalled(folder)) return;
  console.error('Installing dependencies…');
  // npm is a batch file on Windows, so it takes a shell. Its output is progress, not a result.
  const { stderr } = process;
  if (!run([INSTALL], { cwd: folder, shell: true, stdio: ['ignore', stderr, stderr] })) {
    giveUp('The dependencies could not be installed. Check your connection and try again.');
  }
}
