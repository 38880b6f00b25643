import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The commits that players have. Each release adds its own, and none is ever taken away. */
export const RELEASES = ['485adf8945797bba81167a5739134cf4037acfe9'];

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(ROOT, '.cache', 'releases');

/** Writes the files of a commit into a folder. */
export function unpack(commit: string, folder: string) {
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(
      `The released commit ${commit} is not in this repository's history, so it cannot be built. ` +
        'In a shallow clone, run `git fetch --unshallow`.',
    );
  }
  const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input: archive });
}

/** The release's own build script installs what its own lockfile names. */
function build(folder: string) {
  const env = { ...process.env, ELECTRON_SKIP_BINARY_DOWNLOAD: '1', NODE_ENV: undefined };
  execSync('npm run build', { cwd: folder, env, stdio: 'pipe' });
  // The bundles hold all that they need.
  rmSync(join(folder, 'node_modules'), { recursive: true });
}

/** The path of a release's `battleship` command, which is built the first time it is asked for. */
export function releasedCli(commit: string): string {
  const folder = join(CACHE, commit);
  if (!existsSync(folder)) {
    // Built aside and then moved, so that an interrupted build is never taken for a finished one.
    mkdirSync(CACHE, { recursive: true });
    const unfinished = mkdtempSync(join(CACHE, 'unfinished-'));
    try {
      unpack(commit, unfinished);
      build(unfinished);
      renameSync(unfinished, folder);
    } finally {
      rmSync(unfinished, { recursive: true, force: true });
    }
  }
  return join(folder, 'dist', 'main', 'cli.cjs');
}
