import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { installDependencies } from './dependencies.mjs';
import { giveUp, root } from './processes.mjs';

const SOURCES = [
  'src',
  'locales',
  'assets',
  'scripts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const STAMP = 'sources.sha256';
const dist = join(root, 'dist');

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourceFiles(path) {
  const stats = fs.statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats || /\.test\.tsx?$/.test(path)) return [];
  if (!stats.isDirectory()) return [path];
  return fs.readdirSync(join(root, path)).flatMap((name) => sourceFiles(`${path}/${name}`));
}

/** Of contents rather than times, which a checkout or a copy changes for no reason. */
function sourceDigest() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(sourceFiles).sort()) {
    hash.update(`\0${file}\0`).update(fs.readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** Builds aside and then swaps, so that dist/ is never half-written, even by a build that fails. */
async function rebuild() {
  console.error('Building…');
  const digest = sourceDigest();
  fs.mkdirSync(join(root, '.cache'), { recursive: true });
  const work = fs.mkdtempSync(join(root, '.cache', 'build-'));
  try {
    const fresh = join(work, 'fresh');
    // Not a static import: on a first run, Vite was installed only a moment ago.
    const { bundleInto } = await import('./bundles.mjs');
    await bundleInto(fresh);
    fs.chmodSync(join(fresh, 'main', 'cli.cjs'), 0o755);
    fs.writeFileSync(join(fresh, STAMP), digest);
    if (fs.existsSync(dist)) fs.renameSync(dist, join(work, 'stale'));
    fs.renameSync(fresh, dist);
  } finally {
    await fs.promises.rm(work, { recursive: true, force: true });
  }
}

function isCurrent() {
  const stamp = join(dist, STAMP);
  return fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === sourceDigest();
}

/** Takes a checkout in any state to one that runs, doing only what is needed unless forced. */
export async function prepare({ force = false } = {}) {
  installDependencies();
  try {
    if (force || !isCurrent()) await rebuild();
  } catch (error) {
    giveUp(error instanceof Error ? error.message : String(error));
  }
}
