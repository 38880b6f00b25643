import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { prepare } from './build-cache.mjs';
import { installDependencies } from './dependencies.mjs';
import { readJson, root, run, tool } from './processes.mjs';

/** @typedef {typeof import('../package.json')} Manifest */

const packaging = join(root, 'packaging');

/** @param {string} name */
async function emptyFolder(name) {
  const folder = join(root, '.cache', name);
  await rm(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** What the npm package holds, under a manifest with no dependencies: all are in the bundles. */
async function stageApp() {
  const staged = await emptyFolder('staged');
  const manifest = /** @type {Manifest} */ (readJson(join(root, 'package.json')));
  for (const path of manifest.files)
    await cp(join(root, path), join(staged, path), { recursive: true });
  const { name, productName, version, description, type, main } = manifest;
  // A Debian package must name a home page, and the project has none.
  const extra = { desktopName: 'battleship.desktop', homepage: 'https://battleship.invalid' };
  const app = { name, productName, version, description, type, main, ...extra };
  writeFileSync(join(staged, 'package.json'), JSON.stringify(app, null, 2));
}

/** A runtime that was put in place of Electron's own is for tests, so it goes in no installer. */
async function electronFlags() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) {
    const electron = readJson(join(root, 'node_modules', 'electron', 'package.json'));
    return [`-c.electronVersion=${/** @type {Manifest} */ (electron).version}`];
  }
  console.error('ELECTRON_OVERRIDE_DIST_PATH is set, so only the unpacked app is made.');
  const runtime = await emptyFolder('runtime');
  const defaultApp = join(override, 'resources', 'app');
  await cp(override, runtime, { recursive: true, filter: (path) => path !== defaultApp });
  const version = readFileSync(join(runtime, 'version'), 'utf8').trim();
  return ['--dir', `-c.electronVersion=${version}`, `-c.electronDist=${runtime}`];
}

await prepare();
installDependencies(packaging);
await stageApp();
const builder = [
  ...tool('electron-builder', packaging),
  '--publish=never',
  ...(await electronFlags()),
];
process.exitCode = run([...builder, ...process.argv.slice(2)], { cwd: packaging }) ? 0 : 1;
